"""Refusals, events and rules put into Polish and English."""

from stolik.wording.catalog import Section
from stolik.wording.language import LANGUAGES, default_language
from stolik.wording.phrasebook import Words, words
from stolik.wording.text import SUIT_SYMBOLS, harmless

__all__ = ["LANGUAGES", "SUIT_SYMBOLS", "Section", "Words", "default_language", "harmless", "words"]
