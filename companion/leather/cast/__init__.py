"""The Adversary and the AI teammates."""
