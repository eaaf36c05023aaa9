"""What all the networks share: how they are trained, exported and run."""
