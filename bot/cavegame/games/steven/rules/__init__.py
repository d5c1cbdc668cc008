"""Steven's Rules, which Gary Thomas wrote for a seven-year-old (Slingshot 37, 1971)."""
