import sys

import pytest

from whileaway.model.grants import covers, exact_grant, is_inside

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="makes links and uses POSIX paths")

GRANTS = [
    *(
        f"git {name}"
        for name in ("log", "diff", "show", "status", "branch", "tag", "grep", "fetch", "remote")
    ),
    *("gh api", "gh run", "npm test", "npm audit", "make test", "pytest"),
]

COVERED = r"""
git log
git log --since="3 days ago" --format='%h %s' main..HEAD -- src/ | head -50
git diff HEAD~1
git diff origin/main...HEAD --stat -- . ':!*.lock'
git diff --text --no-ext-diff --output-indicator-new=+ HEAD^
git --no-pager show @{u}
git diff @~1
git log @~3..@
git log @{u}..@{push} HEAD@{2.days.ago} HEAD^{tree}
git log --pretty=format:"%h|%an|%ad" --date=format:%Y/%m/%d -Sfoo
git show HEAD:src/app.py | sed -n '10,20p;40,+5p'
cd WORKSPACE && git status
cd src && cat ../README.md
cd src; ls
git -C WORKSPACE log
git -C src --no-pager log -- ../README.md
git log 2>&1 | tail -n 5
git log 2>/dev/null || echo "no commits in /somewhere"
git status >/dev/null 2>&1 && git diff; git log;
git log | cut -d/ -f2 | sort -rn | uniq -c | tr / _ | wc -l
git log | awk -F, 'NR>1 {print $1}' | sed -E 's/^[a-z]+: //g'
git branch -a --sort=-committerdate
git branch --contains HEAD
git tag -l 'v*'
git remote -v
git fetch origin main
git grep -n TODO -- '*.py'
sed -n '1,80p' src/app.py
sed -n '/^def /,/^$/p' WORKSPACE/src/app.py
grep -rnE "TODO|FIXME$" --include=*.py src
grep -e /api/ -A3 src/app.py
grep '/api/v1' src/*.py
rg -n --glob '!vendor' '\.\./' src
rg --files src
find . -type f \( -name '*.py' -o -path '*/src/*' \) -not -path './.git/*'
ls -la src/{app,lib}.py inner/
wc -l src/**/*.py
cat package.json | jq -r '.scripts.env'
printf '%s\n' --- && pwd && date +%F
gh api /repos/{owner}/{repo}/actions/runs --jq '.workflow_runs[0]'
gh api -X GET -H 'Accept: application/json' repos/a/b
gh run list -w ci --limit 5 --json status,name
npm test -- --coverage src/app.py
pytest -x -q --co tests/test_a.py::test_b
bash -lc 'git log -3 | head'
"""

NOT_COVERED = r"""
git logs
git
git push
git log; rm x
git log && rm x
git log || rm x
git log | sh
git log & rm x
git log &
git log |
git log $(rm x)
git log "$(rm x)"
git log `rm x`
git log $HOME
git log "${HOME}"
git log $'\x2d-output=x'
git log <(rm x)
git log *(e:'rm x':)
git log =rm
git log 'unclosed
git log #'
(git log)
git log > out
git log >> out
git log 2>out
git log >&out
git log 2>&1x
git log >/dev/null/../../x
git log &>/dev/null rm x
git log < /etc/passwd
GIT_PAGER=x git log
PATH=.; git log
env git log
./git log
git -c core.pager=x log
git --git-dir=src log
git --exec-path=src log
git -C .. log
git -C escape log
git -C nested log
cd nested && git log
git log --output=x
git log --output x
git log --outp=x
git log --out"put"=x
git log --\output=x
git log --{output=x,all}
git diff --no-index a b
git diff --no-ind a b
git diff --ext-diff
git diff --ext
git diff /etc/passwd README.md
git log -O/etc/passwd
git log -pO../x
git log --orderfile=../x
git grep -Ovim x
git grep -nO x
git branch -D main
git branch --del main
git branch new
git branch --format -l new
git tag v1
git remote add x y
git remote -v set-url origin y
git fetch --upload-pack=x
git fetch origin main:main
git fetch https://example.invalid/x
cat /etc/passwd
cat ../secret
cat src/../../secret
cat ~/.ssh/id_rsa
cat ~root/x
cat ~-/x
cat escape/secret
cat escape/../secret
cat escap*/secret
cat e[s]cape/secret
cat */secret
cat .*/secret
cat .?/secret
cat /et*/passwd
cat {..,src}/secret
cat .{.,x}/secret
cat {a,{b,/etc/passwd}}
cat {a}b,/etc/passwd}
cat WORKSPACE-other/x
head README.md -n /etc/passwd
cd && ls
cd - && ls
cd .. && ls
cd escape && ls
cd src; cat ../secret
cd src || cat ../secret
true || cd src && cat ../secret
cd src | cat ../secret
cd tricks && git log *
cd tricks && git log --outp*
grep -f /etc/passwd x
grep -f/etc/passwd x
grep --file=/etc/passwd x
grep -e x /etc/passwd
grep /etc/passwd -e x
grep -R x .
grep --include src/*.py /etc/passwd
git branch --list --no-list new
date -Id 010100002020
rg --pre sh x
rg --pre=sh x
rg -L x
rg --files /etc
find . -exec rm {} \;
find . -delete
find . -fprint x
find -L .
find / -name x
sort -o x README.md
sort -ro x README.md
sort --compress-program=sh
uniq README.md out
uniq src/*
tail -f README.md
tee x
sed -i s/a/b/ README.md
sed -n 'w x' README.md
sed '1e rm x' README.md
sed 's/a/b/e' README.md
sed 's/a/b/w x' README.md
sed -e p -e 'r /etc/passwd'
sed 'w x' -e p
sed 's/[/]/g;s/w x/p/'
awk 'BEGIN {system("rm x")}'
awk '{print > "x"}'
awk -f script
jq -n env
jq -n '$ENV'
printf -v PATH x
printf %n PATH
test -v 'a[$(rm x)]'
date 010100002020
gh api -X DELETE repos/a/b
gh api -XPOST repos/a/b
gh api --method=PUT repos/a/b
gh api repos/a/b -f name=x
gh api repos/a/b --input x
gh api https://example.invalid
gh api user --jq env.GH_TOKEN
gh run cancel 1
gh run view 1 --web
npm audit fix
npm test --script-shell=x
npm test --prefix /etc
make test CC=x
make test -f other
pytest --basetemp=~/x
pytest --basetemp=src
pytest --junitxml=a.py
pytest @/etc/passwd
pytest a=b:~/x
bash -c 'git log; rm x'
bash -c 'git log' x
"""


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    root = tmp_path_factory.mktemp("grants") / "shop"
    for name in (
        "README.md",
        "src/app.py",
        "src/lib.py",
        "tricks/--output=x",
        "nested/HEAD",
        "../away/secret",
    ):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).touch()
    (root / "escape").symlink_to("../away")
    (root / "inner").symlink_to("src")
    (root / "loop").symlink_to("loop")
    (root / "dangling").symlink_to("../not-yet")
    return root


@pytest.mark.parametrize("line", [*COVERED.strip().split("\n"), "git log \\\n  -3\n\ngit status &&\n ls\n"])
def test_what_agents_ordinarily_type_is_covered(line, workspace):
    assert covers(GRANTS, line.replace("WORKSPACE", str(workspace)), workspace)


@pytest.mark.parametrize(
    "line", [*NOT_COVERED.strip().split("\n"), "", "git log\nrm x", "git log --out\\\nput=x", "ls \0", "ls\r"]
)
def test_what_goes_beyond_a_grant_is_not_covered_until_it_is_granted_exactly(line, workspace):
    line = line.replace("WORKSPACE", str(workspace))
    assert not covers(GRANTS, line, workspace)
    assert covers([exact_grant(line)], line, workspace)


@pytest.mark.parametrize(
    ("grant", "line", "expected"),
    [
        ("git", "git commit -m 'Fix it'", True),
        ("git", "git push", False),
        ("git", "git -c core.pager=x log", False),
        ("git", "git config core.pager x", False),
        ("git", "git rebase -x make main", False),
        ("git push", "git push -u origin fix", True),
        ("git push", "git push --force", False),
        ("git push", "git push origin +main", False),
        ("git branch -D", "git branch -D old", True),
        ("git branch -a", "git branch -a -D old", False),
        ("git branch -vv", "git branch -vv new", False),
        ("git -C /srv/other log", "git -C /srv/other log -3", True),
        ("gh", "gh pr view 3", True),
        ("gh pr", "gh pr merge 3", False),
        ("gh pr create", "gh pr create --title 'Fix it'", True),
        ("go test", "go test -cover -count=1 ./...", True),
        ("go test", "go test -exec=x", False),
        ("sed", "sed -i s/a/b/ README.md", False),
        ("sed -i", "sed -i s/a/b/ README.md", True),
        ("sed -i", "sed -i s/a/b/ ../secret", False),
        ("find", "find . -exec rm {} +", False),
        ("tail /var/log/app.log", "tail /var/log/app.log -n 5", True),
        ("CI=1 npm test", "CI=1 npm test src", True),
        ("python", "python -c 'print(1)'", False),
        ("xargs", "ls | xargs rm", False),
        ("xargs wc", "ls | xargs wc -l", True),
        ("make > build.log", "make > build.log", True),
        ("make > build.log", "make clean", False),
        ("make; ls", "make clean", False),
        ("", "rm x", False),
        ("fetch:example.com", "fetch:example.com", False),
        ("tool:rm", "rm x", False),
        ("read:/etc", "cat /etc/passwd", False),
    ],
)
def test_a_grant_reaches_as_far_as_its_words(grant, line, expected, workspace):
    assert covers([grant], line, workspace) is expected


@pytest.mark.parametrize(
    ("approved", "line", "expected"),
    [
        ("npm test", "cd . && npm test 2>&1 | tail -20", True),
        ("fetch:x", "fetch:x", True),
        ("rm build/x", "rm build/x -r src", False),
        ("git push", "git push origin other", False),
        ("python", "echo 'print(1)' | python", False),
        ("rm -r *.py", "cd src && rm -r *.py", False),
        ("rm '*'", "rm *", False),
        ("cd src && rm -r *", "rm -r *", False),
        ("make > log", "cd src && sh -c 'make > log'", False),
    ],
)
def test_an_exact_grant_does_not_widen(approved, line, expected, workspace):
    assert covers([exact_grant(approved)], line, workspace) is expected


def test_an_exact_grant_follows_the_workspace_from_run_to_run(tmp_path):
    first, second = tmp_path / "run-1", tmp_path / "run-2"
    grant = exact_grant(f"cd {first} && make > {first}/log {first}0", first)
    assert covers([grant], f"cd {second} && make > {second}/log {first}0", second)
    assert not covers([grant], f"cd {first} && make > {first}/log {first}0", second)


def test_a_line_past_the_limit_is_not_read(workspace):
    assert not covers(GRANTS, "git log" + " -p" * 1_000_000, workspace)


@pytest.mark.parametrize(
    "path", ["", ".", "src/new/file", "src/../README.md", "inner/app.py", "../shop/x", "./~"]
)
def test_paths_inside(path, workspace):
    assert is_inside(path, workspace)
    assert is_inside(f"{workspace}/{path}", workspace)


@pytest.mark.parametrize(
    "path",
    [
        "..",
        "/",
        "~",
        "~/x",
        "~nobody-here",
        "../shop-2",
        "escape/x",
        "new/../escape",
        "loop/../escape",
        "dangling",
        "a\0",
    ],
)
def test_paths_outside(path, workspace):
    assert not is_inside(path, workspace)


def test_a_workspace_may_be_reached_through_a_link(workspace, tmp_path):
    (tmp_path / "link").symlink_to(workspace)
    assert is_inside(str(workspace / "src"), tmp_path / "link")
    assert covers([], f"cd {tmp_path}/link/src && ls ..", tmp_path / "link")
