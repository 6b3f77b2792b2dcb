"""From paths to Musters."""

from .forces import force_or_army, muster_file
from .submissions import Submission, submissions

__all__ = ["Submission", "force_or_army", "muster_file", "submissions"]
