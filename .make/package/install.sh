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
mkdir -p "$prefix"
prefix=$(cd "$prefix" && pwd)
cd "$(dirname "$0")"
if [ "$(pwd -P)" = "$(cd "$prefix" && pwd -P)" ]; then
	echo "Cubber cannot be installed onto itself: name another folder." >&2
	exit 2
fi

find bin share -type f | while read -r file; do
	mkdir -p "$prefix/${file%/*}"
	rm -f "$prefix/$file" # a running program cannot be written over
	cp "$file" "$prefix/$file"
done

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
