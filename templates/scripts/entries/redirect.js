// Leads on to a renamed puzzle. A <meta> refresh would drop the query and the anchor.
location.replace(document.currentScript?.dataset.redirect + location.search + location.hash);
