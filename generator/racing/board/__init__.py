"""How a circuit looks: the board at true size, and straightened strips of it for diagrams."""
