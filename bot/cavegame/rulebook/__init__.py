"""The rules of all the games in short pages, for the front ends and for the docs."""

from cavegame.rulebook.book import Page, heading, pages
from cavegame.rulebook.index import search

__all__ = ["Page", "heading", "pages", "search"]
