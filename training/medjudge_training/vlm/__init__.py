"""Tunes a vision-language judge by SFT and DPO, and exports SmolVLM for the `vlm` judge."""
