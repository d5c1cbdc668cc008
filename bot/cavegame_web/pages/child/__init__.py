"""Steven's Rules on one tablet, for a parent and a seven-year-old."""
