package artset

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"cubber/export"
	"cubber/export/texture"
	"cubber/internal/atomicfile"
	"cubber/internal/newfile"
	"cubber/internal/regularfile"
)

// BackupFolder, in a game's folder, keeps the images that sets have replaced. It is hidden, so that they do not
// count as the game's. Each write has a numbered folder in it, in which the images have the paths that they had.
const BackupFolder = ".cubber-old-art"

// writtenList, in the BackupFolder, has the checksums of the sets' files. Those need no backup,
// so the user's own images are still the newest ones there after several sets.
const writtenList = "written.txt"

// Write writes a set's files. Those of the user that they replace in the game's folder are kept in its BackupFolder.
func Write(gameFolder string, files []export.File) error {
	backups, err := backUp(gameFolder, files)
	if err != nil {
		return err
	}
	if len(backups) > 0 || HasBackups(gameFolder) {
		list := readWritten(gameFolder)
		for _, file := range files {
			if sum := checksum(file.Data); !strings.Contains(list, sum) {
				list += sum + "\n"
			}
		}
		backups = append(backups, export.File{Path: filepath.Join(gameFolder, BackupFolder, writtenList), Data: []byte(list)})
	}
	return export.WriteFiles(append(backups, files...))
}

// HasBackups reports whether a set has replaced images in a game.
func HasBackups(gameFolder string) bool { return len(backupNumbers(gameFolder)) > 0 }

// OldImages returns the newest backup of each image, at the path that it had, if something else is there now.
func OldImages(gameFolder string) (files []export.File, err error) {
	newest, err := newestBackups(gameFolder)
	if err != nil {
		return nil, err
	}
	for _, path := range slices.Sorted(maps.Keys(newest)) {
		data, err := regularfile.Read(newest[path], texture.MaxBytes)
		if err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", newest[path], err)
		}
		if file := (export.File{Path: path, Data: data}); file.Effect() != export.Keeps {
			files = append(files, file)
		}
	}
	if len(files) == 0 {
		return nil, errors.New("there are no old images to bring back")
	}
	return files, nil
}

// newestBackups returns the file that keeps each image, by the image's path.
func newestBackups(gameFolder string) (map[string]string, error) {
	newest := map[string]string{}
	for _, number := range backupNumbers(gameFolder) {
		folder := backupPath(gameFolder, number)
		err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
			if _, isImage := texture.FormatOf(name); err == nil && isImage && entry.Type().IsRegular() {
				newest[filepath.Join(gameFolder, name)] = filepath.Join(folder, name)
			}
			return err
		})
		if err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", folder, err)
		}
	}
	return newest, nil
}

// originalsIn returns a function that tells where the user's own version of an image is: in a backup if a set has replaced it.
func originalsIn(gameFolder string) func(path string) string {
	written := readWritten(gameFolder)
	newest, _ := newestBackups(gameFolder) // Without them, the set's pictures will do.
	return func(path string) string {
		if newest[path] == "" {
			return path
		}
		if data, err := regularfile.Read(path, texture.MaxBytes); err != nil || !strings.Contains(written, checksum(data)) {
			return path
		}
		return newest[path]
	}
}

// Restore writes what OldImages has returned. An image that the user has changed meanwhile gets a backup in its turn.
func Restore(gameFolder string, files []export.File) error { return WriteOwn(gameFolder, files) }

// WriteOwn is Write for the user's own art. That cannot be made again, so it gets a backup when it is replaced in its turn.
func WriteOwn(gameFolder string, files []export.File) error {
	backups, err := backUp(gameFolder, files)
	if err != nil {
		return err
	}
	return export.WriteFiles(append(backups, files...))
}

// backUp returns copies of the user's images that the files would replace.
func backUp(gameFolder string, files []export.File) (copies []export.File, err error) {
	written := readWritten(gameFolder)
	last := slices.Max(append(backupNumbers(gameFolder), 0))
	removeLeftovers(backupPath(gameFolder, last))
	folder := backupPath(gameFolder, last+1)
	for _, path := range newfile.Replaced(files) {
		name, inside := export.PathFrom(gameFolder, path)
		if !inside {
			return nil, fmt.Errorf("cannot keep a copy of %s, because it is not in your game's folder", path)
		}
		data, err := regularfile.Read(path, texture.MaxBytes)
		if err != nil {
			return nil, fmt.Errorf("cannot keep a copy of %s: %w", path, err)
		}
		if !strings.Contains(written, checksum(data)) {
			copies = append(copies, export.File{Path: filepath.Join(folder, name), Data: data})
		}
	}
	if len(copies) > 0 { // Students hand in with git, and an evaluator wants no extra files.
		copies = append(copies, export.File{Path: filepath.Join(gameFolder, BackupFolder, ".gitignore"), Data: []byte("*\n")})
	}
	return copies, nil
}

// removeLeftovers tidies a backup that a kill has cut short. No later write goes to its folders and would do that.
func removeLeftovers(backup string) {
	_ = filepath.WalkDir(backup, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			atomicfile.RemoveLeftovers(path)
		}
		return nil
	})
}

func backupPath(gameFolder string, number int) string {
	return filepath.Join(gameFolder, BackupFolder, strconv.Itoa(number))
}

// backupNumbers lists a game's backups, the oldest first.
func backupNumbers(gameFolder string) (numbers []int) {
	entries, _ := os.ReadDir(filepath.Join(gameFolder, BackupFolder)) // Most games have none.
	for _, entry := range entries {
		number, err := strconv.Atoi(entry.Name())
		if err == nil && entry.IsDir() {
			numbers = append(numbers, number)
		}
	}
	slices.Sort(numbers)
	return numbers
}

func readWritten(gameFolder string) string {
	list, _ := regularfile.Read(filepath.Join(gameFolder, BackupFolder, writtenList), texture.MaxBytes) // Without it, every image gets a backup.
	return string(list)
}

func checksum(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }
