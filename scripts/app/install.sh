#!/bin/sh
# Installs the Linux app for this user alone. The download runs it, from the folder that it has unpacked.
set -eu
data=${XDG_DATA_HOME:-$HOME/.local/share}
app=$data/rivercross-app
bin=$HOME/.local/bin

# An older copy stays until the new one is whole.
mkdir -p "$data/applications" "$bin"
rm -rf "$app.new"
cp -R . "$app.new"
rm -rf "$app"
mv "$app.new" "$app"

if [ -e "$bin/rivercross" ] && [ "$(readlink "$bin/rivercross")" != "$app/rivercross" ]; then
  echo "$bin/rivercross is another copy, and was left alone."
else
  ln -sf "$app/rivercross" "$bin/rivercross"
fi
cat > "$data/applications/rivercross.desktop" <<END
[Desktop Entry]
Type=Application
Name=rivercross
Comment=Design, playtest and print river-crossing puzzles
Exec="$app/rivercross-editor" %f
Icon=$app/_internal/rivercross.png
Terminal=false
Categories=Education;
END
echo "rivercross is in your applications menu, and the command is $app/rivercross"
echo "To remove it: sh \"$app/uninstall.sh\""
