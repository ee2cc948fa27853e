#!/usr/bin/env bash
# package.sh BUILD: packs that build, and uses both packages away from the checkout.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"

cpack --config "$1/CPackConfig.cmake" -B .
dpkg-deb --extract puri_*.deb deb
mkdir tar && tar xf puri-*.tar.gz -C tar --strip-components 1
diff -r deb/usr tar
[[ $(dpkg-deb --field puri_*.deb Depends) == *libgmp-dev*libutf8proc-dev*libc6* ]]
[[ $(ldd tar/bin/puri | grep -cvE 'vdso|lib[cm]\.so|ld-linux') == 0 ]]
grep -qa "$root" tar/bin/puri tar/lib/cmake/puri/* && exit 1

export PATH=$scratch/deb/usr/bin:/usr/bin:/bin
[[ $(echo 11 | puri solve moo) == m ]]
[[ $(puri explain 1080 --sample 1 --html -) == *'<script'* ]]
puri show gears --code python >14891.py
puri judge 14891.py
echo 'print(0)' >14891.py
[[ $(puri judge 14891.py --json) == *'"WA"'*ignores-input* ]]
coproc workbench { exec puri serve --port 0 --no-open; }
read -r address <&"${workbench[0]}"
kill "$!"
[[ $address == http://127.0.0.1:*/#secret=* ]]

share=tar/share
for notice in copyright NOTICE CHANGELOG.md docs/ko/start.md licences/{LGPL-3,LGPL-2.1,libgmp-dev.txt,libseccomp-dev.txt,codemirror-view.txt}; do
  [[ -s $share/doc/puri/$notice ]]
done
[[ $(zcat $share/man/man1/puri.1.gz | groff -k -man -Tutf8 -P-cbou -ww 2>warnings) == *--reveal* ]]
[[ ! -s warnings ]]
zgrep -q '종료 코드' $share/man/ko/man1/puri.1.gz

zsh -n $share/zsh/vendor-completions/_puri
# shellcheck source=/dev/null
source $share/bash-completion/completions/puri
completed() {
  COMP_WORDS=(puri "$@") COMP_CWORD=$#
  _puri
  echo "${COMPREPLY[*]}"
}
[[ $(completed ju) == judge ]]
[[ $(completed --locale ko solve ge) == 'gears gears2' ]]
[[ $(completed show 217) == 2178 ]]
[[ $(completed show bf) == bfs ]]
[[ $(completed exam sta) == 'start status' ]]
[[ $(completed exam start sam) == samsung ]]
[[ $(completed serve --no) == --no-open ]]
[[ $(completed judge --wa) == --watch ]]
[[ $(completed judge --lang py) == 'python pypy' ]]
[[ $(completed judge --reveal = t) == trace ]]
[[ $(completed judge --json gears 148) == 14891.py ]]

write_examples scripting.md .
cp main.cpp installed/
cmake -S installed -B installed/build -G Ninja -DCMAKE_PREFIX_PATH="$scratch/tar"
cmake --build installed/build
[[ $(installed/build/app) == 'm o 2:1' ]]
