"""Trains and exports medjudge's multimodal reward model."""
