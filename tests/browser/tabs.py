"""Tabs for tests. A new profile costs six times as much as a page, so one is wiped and reused."""

from urllib.parse import urlsplit

# What a tab that is open already can still be given, with Playwright's defaults.
ADJUSTABLE = {
    "viewport": {"width": 1280, "height": 720},
    "color_scheme": "light",
    "reduced_motion": "no-preference",
}
BLANK = '<link rel="icon" href="data:,">'


class Tabs:
    """Each page that it opens has `errors`, from its console, and the addresses `requested`."""

    def __init__(self, browser, blank_file):
        self._browser, self._blank_file = browser, blank_file
        self._shared, self._in_use = None, []

    def open(self, address, script=None, own_profile=False, **options):
        is_plain = not (script or own_profile) and options.keys() <= ADJUSTABLE.keys()
        if is_plain and self._shared not in self._in_use:
            page = self._shared = self._shared or self._new_page()
            media = ADJUSTABLE | options
            page.set_viewport_size(media.pop("viewport"))
            page.emulate_media(media="null", **media)
        else:
            page = self._new_page(script, **options)
        page.errors, page.requested, page.first_address = [], [], address
        self._in_use.append(page)
        page.goto(address)
        return page

    def close_all(self):
        """Gives the errors of the pages that were open."""
        pages, self._in_use = self._in_use, []
        errors = [error for page in pages for error in page.errors]
        shared, self._shared = self._shared, None
        for page in pages:
            if page is not shared:
                page.context.close()
        if shared in pages:
            self._wipe(shared)
        self._shared = shared
        return errors

    def _new_page(self, script=None, **options):
        context = self._browser.new_context(**options)
        if script:
            context.add_init_script(script)
        page = context.new_page()
        page.on("console", lambda line: line.type == "error" and page.errors.append(line.text))
        page.on("pageerror", lambda error: page.errors.append(str(error)))
        context.on("request", lambda request: page.requested.append(request.url))
        return page

    def _wipe(self, page):
        """From a blank page of the same origin, since a page may store things as it is left."""
        for other in page.context.pages:
            if other is not page:
                other.close()
        origin = urlsplit(page.first_address)
        blank = origin._replace(path="/blank", query="", fragment="").geturl()
        page.route(blank, lambda route: route.fulfill(content_type="text/html", body=BLANK))
        page.goto(self._blank_file.as_uri() if origin.scheme == "file" else blank)
        page.evaluate("localStorage.clear(), sessionStorage.clear()")
        page.unroute_all()
