"""What racing games add to a game: circuits, cars, scenarios and a referee."""
