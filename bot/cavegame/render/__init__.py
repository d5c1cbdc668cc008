"""Pictures: a view becomes a scene (shapes, labels, alt text), and a scene becomes an image."""
