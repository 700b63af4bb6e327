import pytest_asyncio

from tests.support.browsers import chromium, handsets


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with chromium() as launched:
        yield launched


@pytest_asyncio.fixture(loop_scope="module")
async def handset(browser):
    async with handsets(browser) as opener:
        yield opener
