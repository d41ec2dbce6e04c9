#!/bin/sh
# Removes what install.sh put around this script. Maps and preferences stay.
set -eu
unset CDPATH
cd "$(dirname "$0")/../.."

for program in cubber cubber-cli; do
	rm -f "bin/$program" "share/bash-completion/completions/$program" \
		"share/zsh/site-functions/_$program" "share/fish/vendor_completions.d/$program.fish"
done
rm -f share/applications/cubber.desktop share/mime/packages/cubber.xml share/icons/hicolor/256x256/apps/cubber.png
rm -rf share/doc/cubber share/cubber

# A system without these tools has no such caches.
update-mime-database share/mime 2>/dev/null || true
update-desktop-database share/applications 2>/dev/null || true

printf 'Removed Cubber from %s\n' "$PWD"
