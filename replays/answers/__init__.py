"""Answers a question in words: the cards and rules that it names, and those cards played out. No model is used."""
