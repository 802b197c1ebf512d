import { REMEMBERED_COMMANDS } from "../whole-store.ts";

// Lua doesn't roll back. The `#!lua` line makes a Redis that is full, read-only or unable to
// reach its disk refuse a script before it starts, rather than between two of its writes.

/** Returns 0 when stored, -1 on a conflict, or the earlier number of a command that is known. */
const appendEntry = `#!lua
local log, commands, marks, doorbell = unpack(KEYS)
local commandId, afterSeq, afterId, id, body, sender, mark = unpack(ARGV)

local earlier = redis.call('ZSCORE', commands, commandId)
if earlier then return tonumber(earlier) end

local head = redis.call('XREVRANGE', log, '+', '-', 'COUNT', '1')[1] or {'0-0', {'id', ''}}
if head[1] ~= afterSeq .. '-0' or head[2][2] ~= afterId then return -1 end

local seq = afterSeq + 1
local entry = seq .. '-0'
redis.call('XADD', log, entry, 'id', id, 'body', body)
redis.call('ZADD', commands, seq, commandId)
if mark then redis.call('XADD', marks, entry, 'mark', mark) end
if seq % 100 == 0 then redis.call('ZREMRANGEBYSCORE', commands, '-inf', seq - ${REMEMBERED_COMMANDS}) end
redis.call('SPUBLISH', doorbell, sender)
return 0`;

const keepSnapshot = `#!lua
local snapshots, fold = unpack(KEYS)
local foldVersion, seq, snapshot = unpack(ARGV)

if redis.call('SET', fold, foldVersion, 'GET') ~= foldVersion then redis.call('UNLINK', snapshots) end
redis.call('ZREMRANGEBYSCORE', snapshots, seq, seq)
redis.call('ZADD', snapshots, seq, snapshot)`;

const swapRecord = `#!lua
if redis.call('GET', KEYS[1]) ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[2])
return 1`;

export const SCRIPTS = {
  swapRecord: { numberOfKeys: 1, lua: swapRecord },
  appendEntry: { numberOfKeys: 4, lua: appendEntry },
  keepSnapshot: { numberOfKeys: 2, lua: keepSnapshot },
  // It is refused exactly when an append would be.
  pretendToWrite: { numberOfKeys: 0, lua: "#!lua\nreturn 0" },
};
