"""Lists of SQL words, for all the engines at once."""

# Names that some engine, or sqlglot, reads as a keyword. sqlglot has no such list for PostgreSQL
# or SQLite, and quoting every name would make the SQL that users see harder to read.
_RESERVED = """
    _armscii8 _ascii _big5 _binary _cp1250 _cp1251 _cp1256 _cp1257 _cp850 _cp852 _cp866 _cp932
    _dec8 _eucjpms _euckr _gb18030 _gb2312 _gbk _geostd8 _greek _hebrew _hp8 _keybcs2 _koi8r
    _koi8u _latin1 _latin2 _latin5 _latin7 _macce _macroman _sjis _swe7 _tis620 _ucs2 _ujis _utf16
    _utf16le _utf32 _utf8 _utf8mb3 _utf8mb4 abort accessible add all alter analyse analyze and
    anti any array as asc asensitive asof asymmetric at authorization auto autoincrement before
    between bigint binary blob both by call cascade case cast change char character charset check
    collate collation column columns commit concurrently condition connect_by_root constraint
    continue convert create cross cube cume_dist current_catalog current_date current_path
    current_role current_schema current_time current_timestamp current_user cursor database
    databases day_hour day_microsecond day_minute day_second deallocate dec decimal declare
    default deferrable delayed delete delete_domain_id dense_rank desc describe deterministic
    distinct distinctrow div do do_domain_ids double drop dual each else elseif empty enclosed end
    escape escaped except exists exit explain extract false fetch first_value float float4 float8
    for force foreign freeze from full fulltext function general generated get glob grant group
    grouping groups having high_priority hour_microsecond hour_minute hour_second if ignore
    ignore_domain_ids ignore_server_ids ilike in index infile initially inner inout insensitive
    insert install int int1 int2 int3 int4 int8 integer intersect interval into io_after_gtids
    io_before_gtids is isnull iterate join json_array json_exists json_object json_query
    json_serialize json_table json_value key keys kill lag lambda last_value lateral lead leading
    leave left like limit linear lines list listagg load localtime localtimestamp lock long
    longblob longtext loop low_priority map master_bind master_heartbeat_period
    master_ssl_verify_server_cert match match_recognize maxvalue mediumblob mediumint mediumtext
    middleint minute_microsecond minute_second mod modifies natural no_write_to_binlog normalize
    not nothing notnull nth_value ntile null nullable numeric object of offset on only optimize
    optimizer_costs option optionally or order out outer outfile over overlaps page_checksum
    parse_vcol_expr partition partitioned_by percent_rank pivot pivot_longer pivot_wider placing
    portion position positional precision prepare primary procedure purge qualify raise range rank
    read read_write reads real recursive ref_system_id references regexp release rename repeat
    replace require resignal restrict return returning revoke right rlike rollback rollup row
    row_number rows schema schemas second_microsecond select semi sensitive separator session_user
    set show signal similar skip slow smallint some spatial specific sql sql_big_result
    sql_buffer_result sql_cache sql_calc_found_rows sql_no_cache sql_small_result sqlexception
    sqlstate sqlwarning ssl starting stats_auto_recalc stats_persistent stats_sample_pages stored
    straight_join struct summarize symmetric system system_user table tablesample terminated then
    tinyblob tinyint tinytext to trailing transaction trigger trim true try_cast tuple uescape
    uncache undo union unique unknown unlock unnest unpack unpivot unsigned update usage use user
    using utc_date utc_time utc_timestamp values varbinary varchar varcharacter variadic varying
    verbose virtual when where while window with write xor year_month zerofill
"""

# Functions that only compute. The guard looks here for those that sqlglot does not know.
_PURE_FUNCTIONS = """
    abs acos acosh adddate addtime age all any approx_count_distinct approx_percentile
    approx_quantile arbitrary arg_max arg_min array array_agg array_join array_length
    array_position array_to_string ascii asin atan atan2 avg bit_and bit_count bit_length bit_or
    bool_and bool_or btrim cardinality cbrt ceil ceiling century char char_length chr coalesce
    concat concat_ws contains convert_tz corr cos cot count count_if count_star countif cume_dist
    curdate curtime date date_add date_diff date_format date_parse date_part date_sub date_trunc
    datediff datepart datesub datetime datetrunc day day_of_month day_of_week day_of_year dayname
    dayofmonth dayofweek dayofyear decade degrees dense_rank div element_at elt ends_with entropy
    epoch epoch_ms even every exp favg field find_in_set first floor format format_datetime
    from_days from_iso8601_date from_iso8601_timestamp from_unixtime fsum gcd generate_series
    geomean geometric_mean greatest group_concat grouping hash hex histogram hour if ifnull iif
    initcap instr is_finite is_nan isfinite isinf isnan isnull isodow isoyear jaccard
    jaro_winkler_similarity json_agg json_array json_array_length json_build_object json_extract
    json_extract_string json_group_array json_object json_type json_unquote json_valid json_value
    jsonb_agg jsonb_array_length jsonb_build_object julianday kurtosis last last_day
    last_day_of_month lcase lcm least left len length levenshtein list list_aggregate
    list_contains list_distinct list_extract list_sort list_transform list_value ln locate log
    log10 log2 lower lpad ltrim mad make_date make_interval make_time make_timestamp makedate
    maketime max max_by md5 mean median mid min min_by minute mod mode month monthname now nullif
    octet_length ord parse_datetime percent_rank period_add period_diff pg_typeof pi position pow
    power prefix printf product quantile quantile_cont quantile_disc quarter radians rand random
    range rank regexp_extract regexp_extract_all regexp_full_match regexp_instr regexp_like
    regexp_match regexp_matches regexp_replace regexp_split_to_array regexp_substr regr_intercept
    regr_r2 regr_slope replace reverse right round round_even row row_number rpad rtrim
    sec_to_time second sequence sign sin skewness some split split_part sqrt starts_with std
    stddev str_split str_to_date strftime string_agg string_split string_to_array strip_accents
    strlen strpos strptime subdate substr substring substring_index subtime suffix sum tan time
    time_bucket time_format time_to_sec timediff timestamp timestampadd timestampdiff timezone
    to_char to_date to_days to_iso8601 to_months to_number to_timestamp to_unixtime to_years today
    total translate trim trunc truncate try_strptime typeof ucase unicode unix_timestamp unixepoch
    unnest upper variance week week_of_year weekday weekofyear width_bucket year yearweek
"""

RESERVED = frozenset(_RESERVED.split())
PURE_FUNCTIONS = frozenset(_PURE_FUNCTIONS.split())
