"""What release 1.0 stored and today's engine no longer writes: its words, its items and its steps.

Each still decodes, and is turned here into today's form before any rule reads it.
"""
