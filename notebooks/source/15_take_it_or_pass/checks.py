"""The judges of lesson 15 that are programs."""

from ..common import cards_turns

judge_new_players = cards_turns.judge_players
judge_new_table = cards_turns.judge_table
judge_next_turn = cards_turns.changes_table("next_turn")
judge_pass_card = cards_turns.changes_table("pass_card")
judge_take_card = cards_turns.changes_table("take_card")
judge_play_turn = cards_turns.judge_turn
