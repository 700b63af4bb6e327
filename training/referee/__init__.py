"""Fits the weights with which the referee reads an implication."""
