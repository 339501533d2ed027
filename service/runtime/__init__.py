"""What every use case runs on: the wiring, the process pool and the query threads."""
