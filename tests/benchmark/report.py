from statistics import quantiles


def p95(samples):
    return quantiles(samples, n=20, method="inclusive")[-1]


def heading(title):
    print(f"\n{title:<44}{'ours':>10}{'beside':>10}{'ratio':>8}{'target':>9}", flush=True)


def row(name, ours, beside, target=None):
    """Two times in seconds, and the highest ratio that the target allows."""
    ratio = ours / beside
    verdict = "" if target is None else f"{target:>8}x" + ("" if ratio <= target else "  MISSED")
    print(
        f"  {name:<42}{ours * 1e3:>7.2f} ms{beside * 1e3:>7.2f} ms{ratio:>7.2f}x{verdict}",
        flush=True,
    )
