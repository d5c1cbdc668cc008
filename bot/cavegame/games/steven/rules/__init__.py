"""Steven's Rules, which Gary Thomas wrote for a seven-year-old (Slingshot 37, 1971).

Every sentence that a player sees is kept to words that such a child can read.
"""
