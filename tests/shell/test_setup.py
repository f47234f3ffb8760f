import shutil

import pytest

from support import PROJECT, mj, refusal, result, said, shell, value

SCRIPTS = {
    "bash": ".local/share/bash-completion/completions/mj",
    "zsh": ".local/share/zsh/site-functions/_mj",
    "fish": ".config/fish/completions/mj.fish",
    "powershell": ".local/share/meneuse/mj.ps1",
}
PROGRAMS = {"bash": "bash", "zsh": "zsh", "fish": "fish", "powershell": "pwsh"}


def files(folder):
    return {str(path): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def shells(line):
    return [setup["shell"] for setup in result(line)["shells"]]


@pytest.mark.parametrize("name", SCRIPTS)
def test_it_writes_one_script_and_the_pages_and_nothing_else(home, monkeypatch, name):
    monkeypatch.setenv("SHELL", f"/usr/local/bin/{PROGRAMS[name]}")
    pages = [f".local/share/man/{f}/{page.name}" for page in (PROJECT / "man").iterdir() for f in ("man1", "fr/man1")]
    assert set(value("setup")) == set(files(home)) == {str(home / path) for path in (SCRIPTS[name], *pages)}
    assert (home / SCRIPTS[name]).read_text("utf-8") == mj(f"completion {name}").out


def test_it_can_be_run_twice_and_leaves_start_up_files_alone(home):
    (home / ".bashrc").write_text("# mine\n")
    first = said("setup"), files(home)
    assert (said("setup"), files(home)) == first
    assert (home / ".bashrc").read_text() == "# mine\n"


def test_a_dry_run_writes_nothing(home):
    assert said("setup --dry-run").startswith("Would write")
    planned = value("setup --dry-run")
    assert list(home.iterdir()) == []
    assert value("setup") == planned


def test_the_xdg_folders_are_followed_unless_relative(home, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", "config")
    written = value("setup --shell fish --dry-run")
    assert written[:2] == [str(home / SCRIPTS["fish"]), str(home / "data/man/man1/mj.1")]


@pytest.mark.parametrize("own", ["", "/bin/tcsh"])
def test_without_a_known_shell_it_serves_those_installed_or_else_all(home, monkeypatch, own):
    monkeypatch.setenv("SHELL", own)
    monkeypatch.setenv("PATH", str(home))
    assert shells("setup --dry-run") == ["bash", "zsh", "fish", "powershell"]
    (home / "zsh").touch(0o755)
    assert shells("setup --dry-run") == ["zsh"]
    assert "--shell chooses one" in said("setup --dry-run")


def test_start_up_lines_are_printed_whole():
    lines = mj("setup --shell zsh --dry-run").out.splitlines()
    assert "fpath=(~/.local/share/zsh/site-functions $fpath)" in lines
    assert 'export MANPATH=~/.local/share/man:"$MANPATH"' in lines


@pytest.mark.parametrize("name", SCRIPTS)
def test_start_up_lines_do_not_spell_out_the_home_folder(home, name):
    assert str(home) not in said(f"setup --shell {name} --dry-run")


@pytest.mark.parametrize("name", SCRIPTS)
@pytest.mark.parametrize("at_home", [True, False])
def test_start_up_lines_quote_an_odd_folder(home, monkeypatch, name, at_home):
    if not shutil.which(PROGRAMS[name]):
        pytest.skip(f"{name} is not installed")
    # PowerShell reads a backslash as a slash.
    folder = home / ('l\'été d’or "a" “b” „c `n $(touch ran)' + " \\" * (name != "powershell"))
    monkeypatch.setenv("HOME", str(home if at_home else home / "elsewhere"))
    (home / "elsewhere").mkdir()
    monkeypatch.setenv("XDG_DATA_HOME", str(folder))
    (setup,) = result(f"setup --shell {name}")["shells"]
    (home / "lines.ps1").write_text("\n".join([*setup["completion_lines"], *setup["man_lines"], "printenv MANPATH"]))
    assert shell(f"{PROGRAMS[name]} lines.ps1", POWERSHELL_TELEMETRY_OPTOUT="1").text.startswith(f"{folder}/man:")


@pytest.mark.parametrize(
    ("path", "manpath", "needed"),
    [
        ("/usr/bin", "", True),
        ("{home}/.local/bin:/usr/bin", "", False),
        ("{home}/.local/bin", "/usr/share/man", True),
        ("{home}/.local/bin", "/usr/share/man:", False),
        ("/usr/bin", "{home}/.local/share/man/", False),
    ],
)
def test_manpath_is_asked_for_only_where_man_would_not_look(home, monkeypatch, path, manpath, needed):
    (home / ".local/bin").mkdir(parents=True)
    monkeypatch.setenv("PATH", path.format(home=home))
    monkeypatch.setenv("MANPATH", manpath.format(home=home))
    assert ("MANPATH" in said("setup --dry-run")) == needed


def test_a_link_is_replaced_not_followed(home):
    (home / "theirs").write_text("kept")
    (home / SCRIPTS["bash"]).parent.mkdir(parents=True)
    (home / SCRIPTS["bash"]).symlink_to(home / "theirs")
    value("setup")
    assert (home / "theirs").read_text() == "kept"


def test_a_file_in_the_way_is_status_4(home):
    (home / ".local").touch()
    assert refusal("setup", 4).startswith(f"Cannot write {home}/.local")


def test_a_failed_write_leaves_no_draft(home):
    (home / SCRIPTS["bash"]).mkdir(parents=True)
    assert refusal("setup", 4) == f"Cannot write {home / SCRIPTS['bash']}: it is a folder."
    assert files(home) == {}
