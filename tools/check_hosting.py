"""Try the last commit as Binder and a JupyterHub would run it, and measure memory per learner.

    python -m tools.check_hosting [binder] [hub]

Needs Linux, git, npm, micromamba, Chromium and the test tools. All else goes into a temporary folder, and
every server listens on loopback only.
"""

import json
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from playwright.sync_api import expect, sync_playwright

from prevlib.exercises import question
from tests.browser import CHROMIUM, FLAGS, PATIENCE, Lab, free_port, wait_for_server

ROOT = Path(__file__).resolve().parents[1]
PREFIX = "/course/"


def run(*command, **options):
    finished = subprocess.run(command, capture_output=True, text=True, **options)
    if finished.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{finished.stdout}{finished.stderr}")
    return finished.stdout


def clone(scratch):
    run("git", "clone", ROOT, scratch / "repository")
    return scratch / "repository"


def install(folder, *requirements, cwd=None):
    """Make a new environment with these in it, and return the folder of its programs."""
    run(sys.executable, "-m", "venv", folder)
    run(folder / "bin" / "pip", "install", *requirements, cwd=cwd)
    return folder / "bin"


def variables(home, *programs):
    """A bare environment, so that none of this machine's own Jupyter settings or progress is touched."""
    path = os.pathsep.join([*map(str, programs), os.environ["PATH"]])
    return {"HOME": str(home), "PATH": path, "LANG": "C.UTF-8"}


@contextmanager
def serving(command, port, folder, environment):
    log = folder / "server.log"
    with log.open("w", encoding="utf-8") as output:
        server = subprocess.Popen(command, cwd=folder, env=environment, stdout=output, stderr=output)
    try:
        wait_for_server(port, server, log)
        yield psutil.Process(server.pid)
    finally:
        server.terminate()
        server.wait()


def new_page(browser):
    page = browser.new_context(viewport={"width": 1280, "height": 900}).new_page()
    page.set_default_timeout(PATIENCE * 1000)
    return page


def run_lesson(lab, name):
    """Turn to a lesson, and return its panels once it has woken."""
    path = next(lab.folder.glob(f"{name}*.ipynb"))
    lab.command("docmanager:open", path=f"{lab.folder.name}/{path.name}")
    return lab.awake(f"{lab.folder.name}/{path.name}")


def expect_first_lesson(lab):
    expect(lab.page.locator(".lm-DockPanel-tabBar .lm-mod-current")).to_have_text("00_start_here.ipynb")
    return lab.awake(f"{lab.folder.name}/00")


def study(panels, parts):
    """Move a slider in lesson 01, then answer so many parts of its question, checking after each."""
    explorer = panels.filter(has=panels.page.locator(".noUi-handle")).first
    before = explorer.locator(".pv-sentence").text_content()
    explorer.locator(".noUi-handle").first.press("ArrowRight")
    expect(explorer.locator(".pv-sentence")).not_to_have_text(before)
    expect(panels.page.get_by_text("official Jupyter news")).to_have_count(0)
    asked = question("count-1")
    form = panels.filter(has_text=asked.text)
    for answered, part in enumerate(asked.parts[:parts], 1):
        form.get_by_label(part.label, exact=True).fill(part.key)
        form.get_by_label(part.label, exact=True).press("Enter")
        expect(form.locator(".pv-correct")).to_have_count(answered)


def downloaded_attempts(lab, programs, home):
    """Download the learner's progress, restore it into an empty home, and count what it holds."""
    lab.page.get_by_role("button", name="Backup", exact=True).click()
    backup = lab.download(lab.page.get_by_role("button", name="Download my progress"), home)
    lab.page.get_by_role("dialog").get_by_role("button", name="Close").click()
    environment = variables(home, programs)
    run("prevlib", "progress", "import", backup, env=environment)
    return json.loads(run("prevlib", "progress", "--json", env=environment))["attempts"]


@contextmanager
def launch(image, home, port, page):
    """One launch of the image: a new path and token, and a disk that holds only what the build left."""
    programs, built, repository = image
    shutil.copytree(built, home)
    name, token = f"course-{secrets.token_hex(4)}", secrets.token_hex(16)
    environment = variables(home, programs) | {"JUPYTER_TOKEN": token, "JUPYTERHUB_USER": name}
    environment |= {"BINDER_REQUEST": "v2/gh/owner/course/main", "BINDER_LAUNCH_HOST": "http://127.0.0.1/"}
    command = ["jupyter-lab", "--ip=127.0.0.1", f"--port={port}", f"--ServerApp.base_url=/user/{name}/"]
    command += ["--no-browser", "--allow-root", "--expose-app-in-browser"]
    with serving(command, port, repository, environment) as server:
        lab = Lab(page, f"http://127.0.0.1:{port}/user/{name}", token, repository / "notebooks", home)
        page.goto(f"{lab.address}/lab?token={token}")
        try:
            yield lab
        finally:
            for process in [server, *server.children(recursive=True)]:
                with suppress(psutil.NoSuchProcess):
                    process.kill()


def binder(scratch, browser):
    repository = clone(scratch)
    builder = install(scratch / "builder", "jupyter-repo2docker")
    recipe = run(builder / "repo2docker", "--no-build", repository)
    wanted = (repository / "binder" / "runtime.txt").read_text("utf-8").strip().removeprefix("python-")
    steps = [
        wanted.replace(".", "-2e"),
        "src/ ${REPO_DIR}/",
        '-r "binder/requirements.txt"',
        "./binder/postBuild",
    ]
    assert sorted(steps, key=recipe.index) == steps
    print(f"repo2docker: Python {wanted}, then the repository, its requirements and postBuild")

    # Binder's image is a conda environment that already holds JupyterLab and Notebook.
    base = [f"python={wanted}", "pip", "jupyterlab", "notebook"]
    run("micromamba", "create", "--yes", "--prefix", scratch / "image", "--channel", "conda-forge", *base)
    programs, built = scratch / "image" / "bin", scratch / "built"
    run(programs / "pip", "install", "-r", "binder/requirements.txt", cwd=repository)
    built.mkdir()
    run("bash", "binder/postBuild", cwd=repository, env=variables(built, programs))
    image, port, context = (programs, built, repository), free_port(), new_page(browser).context
    context.set_default_timeout(PATIENCE * 1000)

    def box(lab):
        return lab.panels().filter(has_text=question("count-1").text).get_by_label("Precision")

    with launch(image, scratch / "first", port, context.new_page()) as lab:
        expect_first_lesson(lab)
        study(run_lesson(lab, "01"), parts=1)
        box(lab).press_sequentially("=30/12", delay=100)
    lab.page.close()
    print("Binder's steps, in a conda environment: opened on lesson 00; slider and marking work")

    with launch(image, scratch / "second", port, context.new_page()) as lab:
        expect_first_lesson(lab).get_by_role("link", name="Carry on").click()
        expect(lab.awake("notebooks/01").locator(".pv-correct")).to_have_count(1)
        expect(box(lab)).to_have_value("=30/12")
        assert downloaded_attempts(lab, programs, scratch / "restored") == 1
    context.close()
    print("Second launch, after a server killed in mid-answer: the verdict and the typing are back")


def hub_settings(scratch, repository, port, password):
    """The documented settings, on a hub that needs no system accounts. It is fit for this check alone."""
    settings = {
        "JupyterHub.bind_url": f"http://127.0.0.1:{port}{PREFIX}",
        "JupyterHub.hub_bind_url": f"http://127.0.0.1:{free_port()}",
        "ConfigurableHTTPProxy.api_url": f"http://127.0.0.1:{free_port()}",
        "JupyterHub.authenticator_class": "shared-password",
        "SharedPasswordAuthenticator.user_password": password,
        "Authenticator.allow_all": True,
        "JupyterHub.spawner_class": "simple",
        "SimpleLocalProcessSpawner.home_dir_template": str(scratch / "{username}"),
        "Spawner.http_timeout": PATIENCE,
    }
    lines = [(repository / "examples" / "jupyterhub_config.py").read_text("utf-8")]
    lines += [f"c.{name} = {value!r}" for name, value in settings.items()]
    return "\n".join([*lines, 'c.Spawner.args = ["--allow-root", "--LabApp.expose_app_in_browser=True"]'])


def sign_in(browser, scratch, port, name, password):
    hub_address = f"http://127.0.0.1:{port}{PREFIX}"
    lab = Lab(
        new_page(browser), f"{hub_address}user/{name}", "", scratch / name / "my-lessons", scratch / name
    )
    # The proxy listens a moment before it knows where the hub is.
    while not lab.page.goto(f"{hub_address}hub/login").ok:
        lab.page.wait_for_timeout(500)
    lab.page.get_by_label("Username").fill(name)
    lab.page.get_by_label("Password").fill(password)
    lab.page.get_by_label("Password").press("Enter")
    expect_first_lesson(lab)
    assert lab.page.url.startswith(f"{lab.address}/lab"), lab.page.url
    return lab


def report_memory(hub_process, lab, when):
    """Resident memory counts shared libraries in every process; proportional memory divides them up."""
    (server,) = [child for child in hub_process.children() if Path(child.cwd()) == lab.home]
    sizes = [process.memory_full_info() for process in [server, *server.children(recursive=True)]]
    resident, proportional = (sum(getattr(size, name) for size in sizes) / 10**6 for name in ("rss", "pss"))
    print(f"Memory {when}: {resident:,.0f} MB resident, {proportional:,.0f} MB proportional")


def hub(scratch, browser):
    repository = clone(scratch)
    programs = install(scratch / "hub", "jupyterhub", f"git+{repository.as_uri()}")
    run("npm", "install", "--prefix", scratch, "configurable-http-proxy")
    port, password = free_port(), secrets.token_hex(16)
    (scratch / "jupyterhub_config.py").write_text(hub_settings(scratch, repository, port, password), "utf-8")
    environment = variables(scratch, programs, scratch / "node_modules" / ".bin")
    unwanted = "@jupyterlab/apputils-extension:announcements", "@jupyterlab/application-extension:faviconbusy"
    run("jupyter", "labextension", "disable", *unwanted, env=environment)
    with serving(["jupyterhub"], port, scratch, environment) as process:
        first, second = (sign_in(browser, scratch, port, name, password) for name in ("first", "second"))
        # By then its kernel has loaded what the other lessons need.
        first.page.wait_for_timeout(10_000)
        report_memory(process, first, "with lesson 00 open")
        panels = [run_lesson(lab, "01") for lab in (first, second)]
        study(panels[0], parts=1)
        study(panels[1], parts=2)
        attempts = [downloaded_attempts(lab, programs, lab.home / "restored") for lab in (first, second)]
        assert attempts == [1, 2], attempts
        print(f"Hub: two users at once under {PREFIX}; panels and downloads work; progress is separate")
        for number in range(2, 14):
            run_lesson(first, f"{number:02}")
        report_memory(process, first, "after walking through every lesson")
        for lab in (first, second):
            lab.page.context.close()


def main(names):
    checks = {"binder": binder, "hub": hub}
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        for name in names or checks:
            with tempfile.TemporaryDirectory() as scratch:
                checks[name](Path(scratch).resolve(), browser)


if __name__ == "__main__":
    main(sys.argv[1:])
