"""Checks a site: all that a build would report, and the findings in its translations."""

from generator.build import BuildResult, build
from generator.check.findings import site_findings
from generator.model.builds import BuildOptions
from generator.render.queue import RenderQueue
from generator.system.cache import Cache
from generator.system.workers import Progress, Workers


def check_site(options: BuildOptions, progress: Progress | None) -> BuildResult:
    """Reports all that a build would, and the findings in translations. It writes nothing."""
    with Workers() as workers:
        result = build(options, RenderQueue(Cache(), workers, progress))
        assert result.site
        result.report.extend(site_findings(result.site, workers))
    return result
