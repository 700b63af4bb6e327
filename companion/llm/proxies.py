"""Names the proxy when it is what stands between Threes and a server."""

from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from companion.config.providers import is_local

_SCHEMES = ("http", "https", "socks5", "socks5h")


def unusable_proxy() -> str:
    """For when the HTTP client could not be set up. The address is left out, since it may hold a password."""
    proxies = {name: url for name, url in getproxies().items() if name in ("all", "http", "https")}
    for name, url in proxies.items():
        scheme, found, _ = url.partition("://")
        if found and scheme not in _SCHEMES:
            kind = "SOCKS " * scheme.startswith("socks")
            return (
                f"The {kind}proxy in {name.upper()}_PROXY begins {scheme[:12]}://. Use socks5://, http:// or https://."
            )
    return f"The proxy settings cannot be used. Check {', '.join(f'{name.upper()}_PROXY' for name in proxies)}."


def through_proxy(url: str) -> str:
    """Words to follow "could not reach", or none if the way was direct."""
    proxies, parts = getproxies(), urlsplit(url)
    name = next((name for name in (parts.scheme, "all") if name in proxies), None)
    if name is None or is_local(url) or proxy_bypass(parts.hostname or ""):
        return ""
    return f" through the {'SOCKS ' * proxies[name].startswith('socks')}proxy in {name.upper()}_PROXY"
