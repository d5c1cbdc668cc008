"""Tags are stored, so a released fact keeps its name. Add each new one here, and never take one out."""

from importlib import import_module

from cavegame.rules.facts import kinds

TAGS = {
    "": "not-open worded",
    "caveman.": """
        Ambled BeastReleased BeastSteered Erupted LavaFell TookTheBeasts
        BadOrder BeastStruck Blocked Bolted BoutCutShort CancelOffered ChantJudged ChantVote Chanted
        BallThrown
        ChildWhined ClanBroke DanceJudged DanceVote Danced FallDue
        Fell Fled FlightOffered GameEnded GoodMagic
        Grazed HandsShown Marched NotAnOption NotYourFigure OrdersFailed
        PlanNeeded PointScored RoundedOn RuleCameUp
        RulingNotOffered Skidded SkullDrawn Slowed Stampeded StartedBehind Threw TooFar TotemSpent Treated
        TurnBegan UmpireBlessed UmpireGaveTotems UmpireSetTalk Unplayable WentFor WomenRoused
    """,
    "rps.": """
        DuelFought DuelThrown DuelWon NotAHand
    """,
    "farmers.": """
        BadAnswer Clashed Converted DrewLots GameBegan Moved NoPlayers NotAtHome OffTheField OutOfReach
        Outlasted Placed PlacingBegan Recruited RoundBegan TooManyPlayers WipedOut
    """,
    "steven.": """
        BadAction BadShot BattleBegan BattleEnded Blocked Fell Fought Marched NoMen NotAName OnAToy
        OverTheEdge Overlapping RolledForFirst SameName ShotAt ShotLost TooFar TurnBegan
    """,
    "table.": """
        DicePromised Hurried Judged PlayerLeft PlayerSeated Resumed Stopped TimeRanOut UmpireArrived
        UmpireDismissed
        Unjudged
    """,
}


def test_every_fact_keeps_its_own_tag():
    import_module("cavegame.games.registry")
    import_module("cavegame.tables.facts")
    tags = [kind.__struct_config__.tag for kind in set(kinds()) if not kind.__subclasses__()]
    assert sorted(tags) == sorted(prefix + name for prefix, names in TAGS.items() for name in names.split())
