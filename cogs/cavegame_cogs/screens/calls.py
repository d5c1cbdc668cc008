"""What a push notification says. Discord takes it from plain text, and never from components."""

from collections.abc import Collection

from cavegame.tables.table_view import TableView
from cavegame_cogs.screens.text import called, plain


def call_to_board(table: TableView, people: Collection[int]) -> str:
    """Anyone called who is not awaited has been offered a seat."""
    moving = [person for person in sorted(people) if person in table.awaited_people]
    invited = [person for person in sorted(people) if person not in moving]
    hurried = any(each.is_hurried and table.seats[each.seat].person in moving for each in table.awaited)
    offer = "🪑 A seat is yours for the taking" if table.exclusive else "✊ You are challenged"
    move = "⏰ Hurry, it is your move" if hurried else "👉 Your move"
    return "\n".join(
        f"{what} in {plain(table.title)}, {' '.join(called(person, '') for person in who)}."
        for what, who in ((move, moving), (offer, invited))
        if who
    )


def call_to_pick(table: TableView, channel: str) -> str:
    return f"👉 Your move in {plain(table.title)}, in {channel}."


def call_to_judge(table: TableView, vote: int, umpire: int) -> str:
    question = plain(table.votes[vote].question)
    return f"⚖️ Your verdict is wanted in {plain(table.title)}, {called(umpire, '')}. {question}"
