# shellcheck shell=bash
# Sourced by the other scripts: finds what is missing, installs it, and builds. It writes only to
# stderr and leaves stdin alone, because both other streams belong to puri.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Each need is PROBE:PACKAGE, where the probe is a command, a header or a path.
build_needs=(
  g++:g++ cmake:cmake ninja:ninja-build esbuild:esbuild
  CLI/CLI.hpp:libcli11-dev fmt/format.h:libfmt-dev nlohmann/json.hpp:nlohmann-json3-dev
  toml++/toml.h:libtomlplusplus-dev gmpxx.h:libgmp-dev utf8proc.h:libutf8proc-dev
  seccomp.h:libseccomp-dev xxhash.h:libxxhash-dev yaml-cpp/yaml.h:libyaml-cpp-dev
  gumbo.h:libgumbo-dev event2/http.h:libevent-dev zlib.h:zlib1g-dev sqlite3.h:libsqlite3-dev
  cmark-gfm.h:libcmark-gfm-dev cmark-gfm-core-extensions.h:libcmark-gfm-extensions-dev
  tree_sitter/api.h:libtree-sitter-dev dtl/dtl.hpp:libdtl-dev node:nodejs npm:npm
)
package_needs=(dpkg-shlibdeps:dpkg-dev file:file)
# shellcheck disable=SC2034  # read by scripts/test
test_needs=(
  gtest/gtest.h:libgtest-dev gmock/gmock.h:libgmock-dev rapidcheck.h:librapidcheck-dev
  git:git python3:python3 pypy3:pypy3 javac:default-jdk-headless patch:patch
  zsh:zsh /usr/bin/time:time groff:groff-base pgrep:procps "${package_needs[@]}"
)
# shellcheck disable=SC2034
browser_needs=(chromium-headless-shell:chromium-headless-shell firefox-esr:firefox-esr)
# shellcheck disable=SC2034
bootstrap_needs=(
  mmdebstrap:mmdebstrap newuidmap:uidmap
  /usr/share/keyrings/debian-archive-keyring.gpg:debian-archive-keyring
)
# shellcheck disable=SC2034
sanitizer_needs=(clang++-16:clang-16 /usr/lib/llvm-16/lib/clang/16/lib/linux:libclang-rt-16-dev)
declare -A least_versions=(
  [g++]=12 [cmake]=3.22 [nodejs]=18 [libfmt-dev]=9 [libcli11-dev]=2 [libtomlplusplus-dev]=3
  [libtree-sitter-dev]=0.20.7
)

# say ENGLISH KOREAN
say() {
  case ${PURI_LOCALE:-${LC_ALL:-${LC_MESSAGES:-${LANG:-}}}} in
    ko*) echo "puri: $2" >&2 ;;
    *) echo "puri: $1" >&2 ;;
  esac
}

is_present() {
  case $1 in
    *.h | *.hpp) [[ -e /usr/include/$1 || -e /usr/local/include/$1 ]] ;;
    /*) [[ -e $1 ]] ;;
    *) command -v "$1" >/dev/null ;;
  esac
}

# WSL adds Windows' folders to the PATH, and the npm there cannot build anything here. puri itself
# keeps them, to open the browser.
linux_path() {
  local folder kept=() IFS=:
  for folder in $PATH; do
    [[ -n ${WSL_DISTRO_NAME:-} && $(wslpath -w "$folder" 2>/dev/null) == [A-Za-z]:* ]] || kept+=("$folder")
  done
  echo "${kept[*]}"
}

# The version that apt-get would install. It is empty if there is none.
offered_version() {
  LC_ALL=C apt-cache policy "$1" 2>/dev/null | sed -n 's/^ *Candidate: \([0-9]*:\)\?\([0-9][0-9.]*\).*/\2/p'
}

# version_of NEED: of what is here, or else of what would be installed.
version_of() {
  local probe=${1%:*} package=${1##*:}
  if ! is_present "$probe"; then
    offered_version "$package"
  elif [[ $package == *-dev ]]; then
    [[ -e /usr/local/include/$probe ]] || dpkg-query --show --showformat='${Version}' "$package" 2>/dev/null
  elif [[ $probe == g++ ]]; then
    "${CXX:-g++}" --version
  else
    "$probe" --version
  fi | grep -Eo '[0-9]+(\.[0-9]+)+' | head -n 1
}

# require_versions NEED...: names all that is too old, and stops.
require_versions() {
  local need package least version old=()
  for need in "$@"; do
    package=${need##*:}
    least=${least_versions[$package]:-}
    [[ -n $least ]] || continue
    version=$(version_of "$need") || continue
    sort --version-sort --check=quiet <<<"$least"$'\n'"$version" || old+=("$package $version < $least")
  done
  ((${#old[@]} > 0)) || return 0
  local list
  list=$(printf '\n  %s' "${old[@]}")
  say "nothing was installed, since these are too old. Debian 12 and Ubuntu 24.04 have new enough ones.$list" \
    "다음 패키지의 버전이 낮아 아무것도 설치하지 않았습니다. Debian 12나 Ubuntu 24.04부터는 충분합니다.$list"
  exit 3
}

# install_missing NEED...: asks for root only if something is missing.
install_missing() {
  local PATH=$PATH need missing=() as_root=()
  PATH=$(linux_path)
  for need in "$@"; do
    is_present "${need%:*}" || missing+=("${need##*:}")
  done
  if ((${#missing[@]} == 0)); then
    require_versions "$@"
    return
  fi

  ((EUID == 0)) || as_root=(sudo)
  if ! is_present apt-get || ! is_present "${as_root[0]:-apt-get}"; then
    say "please install these, and run this again (the names are Debian's): ${missing[*]}" \
      "다음 패키지를 설치한 뒤 다시 실행해 주세요 (Debian 기준 이름): ${missing[*]}"
    exit 3
  fi
  say "installing with apt-get, which can take a few minutes: ${missing[*]}" \
    "apt-get으로 설치합니다. 몇 분 걸릴 수 있습니다: ${missing[*]}"
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  # One broken source fails the update, yet the packages may well come from another.
  "${apt[@]}" update </dev/null >&2 || true
  require_versions "$@"
  if ! "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null >/dev/null; then
    say "could not install: ${missing[*]}" "설치하지 못했습니다: ${missing[*]}"
    exit 3
  fi
}

# can_have NEED...: whether each is here or on offer. It needs apt's lists to be there already.
can_have() {
  local need
  for need in "$@"; do
    is_present "${need%:*}" || [[ -n $(offered_version "${need##*:}") ]] || return 1
  done
}

# Installs the grammars and tools in package.json unless they are up to date.
install_npm_packages() (
  cd "$root" || exit 3
  PATH=$(linux_path)
  [[ ! node_modules/.package-lock.json -nt package-lock.json ]] || exit 0
  say "installing grammars and tools with npm" "npm으로 문법 파일과 도구를 설치합니다"
  npm ci --no-audit --no-fund </dev/null >&2 || exit 3
)

# build PRESET [TARGET]: configures and builds, one script at a time.
build() (
  cd "$root" && mkdir -p build || exit 3
  exec </dev/null >&2 9>build/.lock
  flock 9
  PATH=$(linux_path)
  install_npm_packages || exit 3
  cmake --preset "$1" --log-level=WARNING >/dev/null || exit 3
  cmake --build --preset "$1" --parallel "$(nproc)" ${2:+--target "$2"} || exit 3
)

# Once the tests have been built here, their build of the command is the one to bring up to date.
current_preset() {
  grep -qs '^PURI_TESTS:BOOL=ON' "$root/build/CMakeCache.txt" && echo test || echo release
}

# Builds build/puri if it is stale, and is silent if it is not.
build_command() {
  if [[ -x $root/build/puri ]] &&
    [[ -z $(find "$root"/{CMakeLists.txt,cmake,course,include,problems,src,techniques,tools,web} \
      -newer "$root/build/puri" -print -quit) ]]; then
    return 0
  fi
  # The build does not need Python, but most learners' first judgement does.
  install_missing "${build_needs[@]}" python3:python3
  say "building; the first time takes a few minutes" "빌드합니다. 처음에는 몇 분 걸립니다"
  build "$(current_preset)" puri_command
  touch "$root/build/puri"
  is_present puri ||
    say "built. To type puri in place of scripts/run, see docs/contributing/building.md" \
      "빌드했습니다. scripts/run 대신 puri로 실행하려면 docs/ko/start.md를 보세요"
}
