"""Fluent files: LANGUAGE/*.ftl for the bot, and LANGUAGE/packs/PACK.ftl for each built-in pack."""
