"""Circuit, outline and scenario files, read into the model."""
