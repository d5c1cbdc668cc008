"""Games on disk. The store keeps bytes and a few columns to find them by; it knows no rules."""
