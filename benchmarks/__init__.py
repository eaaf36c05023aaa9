"""Timings and other measurements that are not stages of the pipeline."""
