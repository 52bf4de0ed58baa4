"""Exports Hugging Face sequence classifiers, and checks the served ones against PyTorch."""
