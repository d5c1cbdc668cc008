"""A teacher and a class: a room of their own, several fields at once, a projector and the lesson."""
