"""The pieces and sheets that every racing game has."""
