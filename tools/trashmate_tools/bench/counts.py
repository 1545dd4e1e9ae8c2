"""What games cost in presses and reads."""

from trashmate_tools.driver.player import Playthrough


def counts(played: list[Playthrough], way: str) -> dict[str, float]:
    turns = sum(game.turns for game in played)
    presses = [press for game in played for press in game.presses]
    return {
        "games": len(played),
        "turns": turns,
        "presses_per_turn": round(sum(press.page != "tally" for press in presses) / turns, 2),
        **({"all_presses_per_turn": round(len(presses) / turns, 2)} if way == "light" else {}),
        "reads_per_turn": round(sum(game.reads for game in played) / turns, 2),
    }
