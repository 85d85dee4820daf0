"""What any kind of game gives to the commands, and the kind that is content alone."""
