import json

from tests.benchmarks.installation import installed


def measure():
    from tests.benchmarks.grading import classroom, one_check

    print("One check of predict-line (target: at least 3× faster than a new process)")
    warm, bare, empty = one_check.seconds()
    print(f"  warm sandbox                     {warm * 1e3:5.1f} ms")
    print(f"  a new CPython, same check        {bare * 1e3:5.1f} ms ({bare / warm:.1f}×)")
    print(f"  a new CPython that does nothing  {empty * 1e3:5.1f} ms ({empty / warm:.1f}×)")

    print(f"{classroom.STUDENTS} students submit together: the last mark seen (target: within 2 s)")
    quiet, busy = classroom.seconds()
    for label, rounds in [("quiet", quiet), ("a large simulation and an endless loop", busy)]:
        print(f"  {label:<40}{'  '.join(f'{seconds:.2f} s' for seconds in rounds)}")
    return {
        "speedup": bare / warm,
        "class_seconds": max(quiet + busy),
        "check_ms": warm * 1e3,
        "process_ms": bare * 1e3,
        "quiet_class_seconds": max(quiet),
    }


with installed():
    found = measure()
print(json.dumps({name: round(value, 2) for name, value in found.items()}))
