#!/bin/sh
# Installs Cubber from the folder that holds this script. It needs no root.
set -eu
unset CDPATH

case ${1-} in -*)
	echo "Usage: install.sh [PREFIX]    The default is ~/.local." >&2
	exit 2
	;;
esac

prefix=${1:-$HOME/.local}

cannot_write() {
	printf 'Cubber could not be installed in %s.\n' "$prefix" >&2
	echo "It needs a folder that you may write to, with $(du -sm "$tree" | cut -f 1) MB free. You can name another one: install.sh FOLDER" >&2
	exit 1
}

tree=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$prefix" || cannot_write
prefix=$(cd "$prefix" && pwd)
cd "$tree"
if [ "$(pwd -P)" = "$(cd "$prefix" && pwd -P)" ]; then
	echo "Cubber cannot be installed onto itself: name another folder." >&2
	exit 2
fi

# The old file goes first, since a running program cannot be written over. Half a file is not left behind.
copy() {
	mkdir -p "$prefix/${1%/*}" && rm -f "$prefix/$1" || return
	cp "$1" "$prefix/$1" || { rm -f "$prefix/$1" && return 1; }
}

rm -rf "$prefix/share/doc/cubber" || cannot_write # An older manual has other pages.
find bin share -type f | while read -r file; do
	copy "$file" || exit
done || cannot_write

# A menu's PATH may lack the prefix. The entry escapes twice: as an argument, then as a value.
program=$(printf '%s\n' "$prefix/bin/cubber" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
{
	grep -v '^Exec=' share/applications/cubber.desktop
	printf 'Exec="%s" %%F\n' "$program"
} >"$prefix/share/applications/cubber.desktop"

# A system without these tools has no such caches.
update-mime-database "$prefix/share/mime" 2>/dev/null || true
update-desktop-database "$prefix/share/applications" 2>/dev/null || true

printf 'Installed cubber and cubber-cli in %s\n' "$prefix/bin"
case :$PATH: in
*:"$prefix/bin":*) ;;
*) echo "That folder is not on your PATH: add it to start them by name." ;;
esac
printf 'To remove them, run %s\n' "$prefix/share/cubber/uninstall.sh"

if ldd bin/cubber 2>&1 | grep 'not found' >&2; then
	echo "The editor cannot start without the libraries above. cubber-cli needs none." >&2
fi
