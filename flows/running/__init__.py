"""What the flows stand on: DVC's graph, the machine's capacity, child processes, the server."""
