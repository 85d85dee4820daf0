"""The commands. No logic, and heavy imports only on demand."""
