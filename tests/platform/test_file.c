#include "platform/scratch.h"

#include <time.h>

enum { LARGE = 9 << 20 };

typedef struct Watcher {
    double last;
    int reports, allowed;
} Watcher;

static bool watch(void *context, double fraction)
{
    Watcher *watcher = context;
    assert_true(fraction >= watcher->last && fraction <= 1);
    watcher->last = fraction;
    return ++watcher->reports <= watcher->allowed;
}

static bool produce_large(void *context, Buffer *out, Error *error)
{
    for (int i = 0; i < LARGE / 16; i++)
        buffer_add_string(out, "0123456789abcde\n");
    assert_true(out->capacity < 1 << 20);
    return !context || error_set(error, ERROR_INPUT, "%s", (const char *)context);
}

static void bytes_and_names_come_back_unchanged(void **state)
{
    (void)state;
    const char *name = "Zoë's 競走 %s.race";
    const Span bytes = {"a\r\nb\n\0\x1A\xFF", 8};
    Error error;
    assert_true(file_save(name, bytes, &error));
    Buffer contents = {0};
    buffer_add_string(&contents, ">");
    assert_true(file_read(name, 8, &contents, NULL, &error));
    assert_int_equal(contents.length, 9);
    assert_memory_equal(contents.data, ">a\r\nb\n\0\x1A\xFF", 10);
    buffer_free(&contents);

    FolderListing listing;
    assert_true(folder_list(".", &listing, &error));
    assert_string_equal(listing.entries[0].name, name);
    folder_listing_free(&listing);
    scratch_write(name, "");
    assert_file_holds(name, "");
    assert_int_equal(scratch_count(), 1);
}

static void info_tells_kind_size_and_time(void **state)
{
    (void)state;
    scratch_write("folder/file", "12345");
    const FileInfo info = file_info("folder/file");
    assert_int_equal(info.kind, FILE_REGULAR);
    assert_int_equal(info.size, 5);
    assert_in_range(info.modified_ns / 1000000000, time(NULL) - 600, time(NULL) + 600);
    assert_int_equal(file_info("folder").kind, FILE_FOLDER);
    assert_int_equal(file_info("nothing").kind, FILE_MISSING);
    assert_int_equal(file_info("").kind, FILE_MISSING);
}

static void reading_names_the_cause_and_reads_nothing(void **state)
{
    (void)state;
    scratch_write("folder/file", "12345");
    static const char *const cases[][2] = {{"nothing", "cannot be read: No such file"},
                                           {"folder", "is a folder"},
                                           {"folder/file", "is larger than 4 bytes"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Buffer contents = {0};
        Error error;
        assert_false(file_read(cases[i][0], 4, &contents, NULL, &error));
        assert_contains(error.message, cases[i][1]);
        assert_null(contents.data);
    }
}

static void a_large_read_reserves_once_reports_and_can_be_cancelled(void **state)
{
    (void)state;
    Error error;
    assert_true(file_save_from("large", produce_large, NULL, &error));
    Watcher watcher = {.allowed = 100};
    const Work work = {.report = watch, .context = &watcher};
    Buffer contents = {0};
    assert_true(file_read("large", LARGE, &contents, &work, &error));
    assert_int_equal(contents.length, LARGE);
    assert_in_range(contents.capacity, LARGE, LARGE + 2);
    assert_true(watcher.last > 0.5);
    buffer_free(&contents);

    watcher = (Watcher){.allowed = 1};
    assert_false(file_read("large", LARGE, &contents, &work, &error));
    assert_int_equal(error.kind, ERROR_CANCELLED);
    buffer_free(&contents);
}

static void an_abandoned_save_leaves_only_the_old_file(void **state)
{
    (void)state;
    scratch_write("game", "old");
    char reason[] = "second thoughts";
    Error error;
    assert_false(file_save_from("game", produce_large, reason, &error));
    assert_string_equal(error.message, reason);
    assert_file_holds("game", "old");
    assert_int_equal(scratch_count(), 1);
}

static void saving_names_the_cause(void **state)
{
    (void)state;
    Error error;
    assert_false(file_save("nowhere/game", span_of("x"), &error));
    assert_contains(error.message, "cannot be written: No such file");
    assert_false(file_save(".", span_of("x"), &error));
    assert_contains(error.message, "is a folder");
    assert_false(file_save("", span_of("x"), &error));
    assert_int_equal(scratch_count(), 0);
}

static void saving_clears_only_temporaries_whose_writer_is_gone(void **state)
{
    (void)state;
    scratch_write(".hopstep-saving-notes", "mine");
    scratch_write(".hopstep-saving-2147483644-7", "half a game");
    scratch_write("game", "new");
    assert_int_equal(file_info(".hopstep-saving-2147483644-7").kind, FILE_MISSING);
    assert_file_holds(".hopstep-saving-notes", "mine");
}

static bool produce_during_another_save(void *context, Buffer *out, Error *error)
{
    (void)context;
    buffer_add_string(out, "outer");
    return file_save("game", span_of("inner"), error);
}

static void overlapping_saves_do_not_disturb_each_other(void **state)
{
    (void)state;
    Error error;
    assert_true(file_save_from("game", produce_during_another_save, NULL, &error));
    assert_file_holds("game", "outer");
    assert_int_equal(scratch_count(), 1);
}

static void renaming_replaces(void **state)
{
    (void)state;
    scratch_write("a", "first");
    scratch_write("b", "second");
    Error error;
    assert_true(file_rename("a", "b", &error));
    assert_file_holds("b", "first");
    assert_false(file_rename("a", "b", &error));
    assert_contains(error.message, "No such file");
}

static void folders_are_made_with_their_parents(void **state)
{
    (void)state;
    Error error;
    assert_true(folder_create("a/b//c/", &error));
    assert_true(folder_create("a/b", &error));
    assert_int_equal(file_info("a/b/c").kind, FILE_FOLDER);
    scratch_write("file", "");
    assert_false(folder_create("file/below", &error));
    assert_contains(error.message, "Not a directory");
    assert_false(folder_create("", &error));
}

static void listings_are_in_natural_order(void **state)
{
    (void)state;
    static const char *const ordered[] = {"Zoo",
                                          "apple",
                                          "Banana",
                                          "heat",
                                          "heat02",
                                          "heat2",
                                          "HEAT2b",
                                          "heat10",
                                          "heat99999999999999999999",
                                          "heat100000000000000000000",
                                          "été"};
    scratch_write("Zoo/inside", "");
    scratch_write(".hidden", "");
    for (size_t i = COUNT_OF(ordered) - 1; i > 0; i--)
        scratch_write(ordered[i], "");
    FolderListing listing;
    Error error;
    assert_true(folder_list(".", &listing, &error));
    assert_int_equal(listing.count, COUNT_OF(ordered));
    for (size_t i = 0; i < COUNT_OF(ordered); i++) {
        assert_string_equal(listing.entries[i].name, ordered[i]);
        assert_int_equal(listing.entries[i].is_folder, i == 0);
    }
    folder_listing_free(&listing);
    assert_false(folder_list("nothing", &listing, &error));
    assert_contains(error.message, "cannot be listed");
    assert_int_equal(listing.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(bytes_and_names_come_back_unchanged),
        scratch_test(info_tells_kind_size_and_time),
        scratch_test(reading_names_the_cause_and_reads_nothing),
        scratch_test(a_large_read_reserves_once_reports_and_can_be_cancelled),
        scratch_test(an_abandoned_save_leaves_only_the_old_file),
        scratch_test(saving_names_the_cause),
        scratch_test(saving_clears_only_temporaries_whose_writer_is_gone),
        scratch_test(overlapping_saves_do_not_disturb_each_other),
        scratch_test(renaming_replaces),
        scratch_test(folders_are_made_with_their_parents),
        scratch_test(listings_are_in_natural_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
