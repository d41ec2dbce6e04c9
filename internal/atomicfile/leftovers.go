package atomicfile

import (
	"crypto/rand"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"regexp"
	"time"
)

// A process that is killed during a write leaves its temporary file behind. To tell such a
// leftover from a write that is going on, every writer holds a shared lock on the folder, which
// the system releases when the process ends. Other machines do not see that lock, so a locking
// writer puts its machine's tag in the file's name. Every other file is told by its age.

// leftoverAge is far longer than any write takes.
const leftoverAge = time.Hour

var temporaryName = regexp.MustCompile(`^\.cubber-[A-Z2-7]{10}(-[0-9a-f]{8})?\.tmp$`)

// machineTag is empty if the machine has no name.
func machineTag() string {
	name, err := os.Hostname()
	if err != nil || name == "" {
		return ""
	}
	return fmt.Sprintf("-%08x", crc32.ChecksumIEEE([]byte(name)))
}

// openFolder is a folder that is being written to.
type openFolder struct {
	path string
	file *os.File // nil if the folder cannot be opened
	tag  string   // empty unless the folder is locked
}

// enter clears a folder of leftovers, and keeps others from clearing it until its file is closed.
func enter(path string) openFolder {
	RemoveLeftovers(path)
	f := openFolder{path: path}
	f.file, _ = os.Open(path) // Writing needs no permission to list the folder.
	if f.file != nil && lockShared(f.file) == nil {
		f.tag = machineTag()
	}
	return f
}

func (f openFolder) newTemporaryPath() string {
	return filepath.Join(f.path, ".cubber-"+rand.Text()[:10]+f.tag+".tmp")
}

// RemoveLeftovers removes the temporary files of interrupted writes from a folder, or from
// beside a file. It changes nothing else, and leaves what it cannot remove for the next time.
func RemoveLeftovers(path string) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		target, err := followLinks(path)
		if err != nil {
			return
		}
		path = filepath.Dir(target)
	}
	entries, _ := os.ReadDir(path)
	for _, entry := range entries {
		if name := temporaryName.FindStringSubmatch(entry.Name()); name != nil && entry.Type().IsRegular() {
			removeIfAbandoned(filepath.Join(path, entry.Name()), name[1])
		}
	}
}

func removeIfAbandoned(path, tag string) {
	if tag != "" && tag == machineTag() {
		folder, err := os.Open(filepath.Dir(path))
		if err != nil {
			return
		}
		defer folder.Close()
		if lockExclusive(folder) != nil {
			return
		}
	} else if info, err := os.Lstat(path); err != nil || time.Since(info.ModTime()) < leftoverAge {
		return
	}
	_ = os.Remove(path)
}
