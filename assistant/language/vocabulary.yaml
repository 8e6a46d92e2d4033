# The general words of Chinese and English questions, by the part that they play.
# Words are split at spaces; an underscore joins the words of an English phrase.
# A new wording is a new entry here. Nothing in this file is about any one subject.

words:
  # Words that change nothing.
  filler: >
    了 啊 呀 吧 嘛 哦 噢 喔 哈 啦 哇 呗 咯 喽 嘞 哩 喃 撒 哟 哎 唉 嗯 呃 额 诶 欸 嗨 咧 啰 噻 滴 得 地 着 过 之 其 所 被 把 将 给 对 于 在 向 由 以 让 来 去 下 上
    就 都 才 又 还 再 可 能 会 要 想 请 看 查 问 说 算 找 列 发 帮 做 用 叫 写 出 起 达 约 均 已 曾 则 而 但 却 并 且 时 间 内 中 里 好 行 嗯嗯 哦哦 哈哈
    一下 一下子 一哈 一些 一点 看看 看下 查查 查下 问问 问下 说说 算算 算下 讲讲 瞧瞧 数数 下来 出来 起来 上来 过来 一遍 一份 一声 看一看 查一查 算一算
    到底 究竟 具体 大概 大约 大致 大概是 约为 左右 差不多 确切 准确 精确 实际 真正 实际上 正式 完整 全部列出 详细 简单 单独 直接 顺便 另外 此外 然后 接着 那么 那就 那么说
    可以 能够 能否 可否 能不能 可不可以 需要 应该 应当 应该是 希望 打算 必须 记得 即可 就行 就好 就可以 就够 就是 也就是 也就是说 已经 曾经 仍然 仍 依然 仍旧 依旧 一直 正在 总是 通常 一般
    计 序 显示 展示 给出 找出 找到 查询 查找 查看 查出 查到 检索 搜索 搜 输出 返回 提供 统计 计算 求 核实 核对 核查 确认 整理 汇总 了解 知道 晓得 告诉 告知 介绍 说明 参考 咨询 请教 打听
    调取 调出 拉 拉出 筛选 筛出 选出 挑出 指出 写出 报一下 发来 发一下 折算 折算成 换算 换算成 折合 算出 得出 分析 考虑 关心 关注 推荐 看到 呈现 制表 做成 列成 补充 记录 算成 来看 来说 来讲 而言 看来
    情况 状况 数据 数字 数值 结果 资料 内容 列表 清单 表格 表 水平 程度 方面 范围 范围内 条件 要求 问题 答案 值 数据库 记录 指标 规模 样子 时候 期间 年间 之间 之内 以内的
    对应 相应 相关 有关 关于 对于 属于 归属 隶属 隶属于 位于 地处 坐落 坐落于 处于 所在 所属 来自 包含 包括 含有 包括了 拥有 具有 具备 存在 出现 发生 进行 作为 成为 叫做 称为 名为 名叫 叫作 下面 旗下 名下 境内 设 设有 分布 划分 算是
    的话 那时 当 因为 所以 但是 不过 可是 然而 而且 并且 同时 其实 反正 毕竟 总之 对了 好的 好吧 好嘞 行吧 算了 这样吧 那样 原来 确实 果然 当然 好像 似乎 貌似 大家 人家 别人
    不好意思 抱歉 对不起 不对 更正 纠正 等等 等下 稍等 刚才 刚刚 刚 先 首先 最后问 最后再 继续 重新 急 着急 在线等 快 赶紧 一块 整个 整 整体 总体 这块 每次 一次 那种 这种
    怎么样 怎样 如何 咋样 怎么 咋 什么样 啥样 啥情况 符合 满足 不同 各种各样 唯一 重复 去重 不重复 去掉重复 有数据 有记录 可查 已知 现有 已有 总有 来着 而已 罢了 的呀 来的 得到 获得 取得 达成 分别是
    看见 见到 听到 听过 提到 说到 说过 说的 讲 讲的 指的 指 意思是 我的意思 所谓 比如 例如 比方 譬如 像 像是 如下 以下这 回答 回复 回到 回头 转到 切换 留下 放在 拿 拿出 弄 搞 整 搞清楚 弄清楚 清楚 明确 确定 肯定 判断 验证 查证 求证 证实 检查 复核 对一下
    描述 表示 表明 反映 体现 表现 展开 列开 冲 冲一下 报给 标出 标注 注明 写明 写上 给个 来个 来一份 发个 发我 搜索下 调用 取出 提取 导出 生成 形成 制作 完成 使用 利用 采用 通过 经过 基于 参照 结合 围绕 涉及 只是 便是 正是 真的 真的是 的确 实在 可能 也许 或许 说不定 大概率 基本 基本上 大体 大体上 粗略 大约是 约莫 估摸
    事实上 本来 原本 后来 最终 最后是 终于 结果是 结果呢 总算 至于 那个啥 就是说 话说 顺带 顺手 顺道 再次 又是 还得 得有 才是 才能 才行 就能 都是 都有 全都 统统 一一 逐一 挨个 具体是 到底是 究竟是 那就是 这就是 不就是 好不好 行不行 方便 的确是 如此 以此 由此 因此 于是 从而 以便 只需 只需要 进一步 重点是 主要 主要是 关键是 尤其 特别 特别是 相当于 意味着 等于说
    首尾 两端 头尾 起止 区间 时间段 时段 时期 阶段 年内 全年 整年 过去 以往 从前 当初 那阵 那阵子 一路 一直以来 总体上 整体上 层面 角度 口径 维度 标准 基础 基础上 前提 限定 限制条件 限定条件 筛选条件 顺序是 方式 形式 格式 办法 东西 事 事儿 事情 啥的 什么的 之类 之类的 等 一览 一览表 概况 现状 实情 真实 官方的 权威 公开 统计数据 相关数据 历史数据 来源
    知名 著名 有名 出名 重要 优秀 不错的 合适 适合 比较好 常见 典型 正规 现存 市面 市面上 市场上 世界上 全世界 全球 国内 我国 中国 全国 这里的 先生 女士 哪怕 甭管 无论 不论 任何 任意 某 某个 之一 有所 有些 有点 有点儿 稍微 略 比较而言 更 较为 蛮好 多么 到时候 以后的 今后
    念 念一下 读一下 甩 贴 贴出来 发出来 根本 压根 绝对 明明 到头来 连 竟 反而 倒是 可是 难道 是不是真的 省内 市内 境内的 最起码 多少有 救命 求助 求问 跪求 急急急 在线等挺急的 呜呜 嘿嘿 嘻嘻 哈哈哈 哎呀 哎哟 哦对 啊对 对哦 对啊 是啊 是哦 好哒 好滴 好嘛 行啊 得嘞 嗯呢 那啥 内个 呐 呦 唷 喏 嘅 咗 啵 哒 嗷 叻 唦 嗦 晓得不 晓不晓得 知不知道 记不记得 老一辈 老话 俗称的 常说的 平时说的 大家说的
    possible available actual exact official entire whole given certain particular relevant_to regarding concerning about around_then
    sort_of kind_of like_to love_to able trying try looking wanted wanting help_me explain confirm verify double-check tell_me mind thanks_in_advance
    kindly maybe perhaps roughly around approximately precisely specifically simply quick quickly question curious wondering wonder hmm oh ah alright right wait
    back same_thing thing things stat stats statistics numbers level size period time row rows along overall_number respective corresponding relevant
    been got gets getting taken given shown showing listed listing happen happened occur occurred see saw seen say said call
    compute calculate work_out figure_out pull fetch return include_the considered classified designated count_as counts_as qualify
    there's it's that's here we're you're i'll i've also_the any some only_those ones one_of member members status both_of
    the a an of in for on at to be been being do does did will would can could should please me us show give list tell find get see look
    display provide check know want need like let let's i'd i'm 's s there with as so then now_then ok okay well just also_please
    figure figures data value values result results information overall exactly actually really roughly approximately about_how
    located based belong belongs part called named that_are which_are who_are were was had by_the_way sorry meant mean no_i instead_of_that
    made set went go came come switch switched stand stood still already ever during within over_the if when_it it_was up out into across
  # Verbs that usually only say how two things are related.
  verb: >
    毕业 就读 代言 办理 改编 改编成 写过 参观 游览 游玩 入住 乘坐 坐 合作 效力 任职 担任 从事 致力于 经营 主营 运营 管理 管辖 下辖 负责 主演 出演 参演 执导 演 演唱 唱 拍 拍摄 翻译 赞助 投资 收购 开设 开通 开办 设立 建有 配备 搭载 支持 提供了
    荣获 斩获 赢得 夺得 拿到 拿 拿过 得过 入围 上榜 入选 入驻 招收 招聘 收录 收藏 出售 销售 生产 制造 研发 开发 发明 发现 创造 种植 盛产 服务 使用 接待 发起 组织 签约 隶属 居住 生活 工作 学习 研究 前往 飞往 开往 途经 连接 联通 涉足 布局
  auxiliary: is are was were did does do has have can
  listing: 列明 列示 列个表 列个名单 列出来 列一下 列出 列下 名单 列举 罗列 list_them
  concede: 那就 算了 好吧 行吧 那好 退一步 全省 整个省 整体 总体 then fine
  # A spoken sentence may end after one of these.
  pause: 啊 呀 吧 哈 啦 哦 嘛 了 说 说说 说下 问问 问下 看看 看下 查查 查下 那个 就是 然后 所以 那么
  # Whatever comes before one of these at the start of a clause is the speaker.
  speech: 说 说起 总说 老说 非说 问我 让我 叫我 建议 推荐说 提到 催 says said
  is: 是 为 系 is are
  de: 的 嘅
  has: 有 有着 has have having
  and: 和 与 及 跟 同 以及 、 还有个 & / + and plus_the as_well_as along_with
  or: {"": 或 或者 或是 或则 要么 抑或 or, choice: 还是}
  suppose: 如果 要是 假如 假设 假定 若 如果是 要求 what_if
  break: ", . ; : ? ! 。 ( ) … 【 】 [ ] |"
  quote: "\" ' “ ” ‘ ’ 《 》 「 」 『 』 ` * #"
  # These open a question, so a sentence with no punctuation can be split before them.
  ask: >
    请问 想问 想问问 想问下 问一下 问个 问一问 想知道 想了解 想看 想看看 想查 想查查 想请教 想咨询 想打听 想参考 麻烦 烦请 劳驾 劳烦 拜托 帮我 帮忙 帮俺 给我
    告诉我 请给出 请列出 请提供 请查 你知道 您知道 我问的是 我说的是 我要的是 我是问 我是说 我要问的是 我指的是 需要了解 问个别的 换个问题 再问 can_you could_you i_want i_need
  # A clause with one of these that asks nothing is an aside.
  personal: >
    我 俺 咱 我们 俺们 孩儿 孩 阿拉 伢子 细伢子 囡囡 仔 细佬 娃子 小子们 闺女们 宝贝 考生家长 咱们 我家 俺家 咱家 我们家 家里 你 您 你们 本人 自己 老师 孩子 小孩 娃 娃儿 娃娃 伢 崽 儿子 女儿 闺女 姑娘 丫头 小子 老大 老二 家长 孩子们
    爸 妈 爸爸 妈妈 父亲 母亲 他爸 他妈 爷爷 奶奶 姥姥 姥爷 外公 外婆 老伴 孙子 孙女 外孙 外孙女 侄子 侄女 外甥 外甥女 哥 姐 弟 妹 哥哥 姐姐 弟弟 妹妹 表哥 表姐 表弟 表妹 堂哥 堂姐
    叔叔 舅舅 姑姑 阿姨 亲戚 邻居 朋友 同事 同桌 闺蜜 室友 老公 老婆 爱人 领导 老板 楼上 楼主 网友 客户 读者 编辑 主编 班主任 班上 班里 我们班 老家 这边 这儿 我们这 我们这儿 我们这边 咱们这 你这 师傅 小助手 亲
    i my we our you your son daughter
  remark: >
    听说 据说 都说 据报道 报道 有人说 网上 新闻 感觉 觉得 认为 估计 看样子 没想到 难怪 怪不得 真是 真 太 挺 蛮 很 非常 这么 那么多 那么高 这么多 这么高 这么低 这么少 好难 天呐 天哪 我的天 卧槽 哇塞 厉害
    要用 用来 用于 为了 准备 正好在 材料 稿子 稿件 作业 论文要 报告 简报 家长会 班会 不懂 不太懂 不清楚 记不清 忘了 好奇 担心 打扰 明白 明白了 懂了 知道了 了解了 原来如此 不错 可惜 居然 竟然
    笑死 别骗我 别扯 扯 杠 争议 吵了 同事都说 不懂就问 咋这么 怎么这么 咋恁 好家伙 无语 服了 绝了 牛 真的假的 不会吧
    听人说 听 说是 保底 参考用 做个 做视频 写文章 写稿 备课 讲课 辩论 打赌 吵 争 信 不信 离谱 吓人 恐怖 夸张 卷 焦虑 紧张 愁 慌 完了 凉了
    错了 说错 打错 写错 搞错 弄错 记错 问错 看错 输错 口误 手误 笔误 以后想 将来 填表
    interesting wow working writing
  greeting: 你好 您好 你好呀 哈喽 哈啰 嗨喽 早上好 上午好 中午好 下午好 晚上好 早安 老师好 大家好 在吗 在不在 在不 在么 有人吗 喂 hi hello hey good_morning good_afternoon good_evening
  thanks: >
    谢谢 谢了 多谢 感谢 谢 万分感谢 辛苦 辛苦了 麻烦了 费心 再见 拜拜 晚安 收到 没了 没有了 就这些 就这样 先这样 够了 没问题 没别的 没事 有帮助 太好了 很好 好棒 真棒 棒 3q thx
    thanks thank thank_you many_thanks bye goodbye cheers great perfect helpful that's_all that_is_all got_it
  help: >
    能回答什么 能回答哪些 能做什么 能干什么 能干啥 能干嘛 会什么 会啥 会干啥 能查什么 能查啥 能查哪些 可以问什么 能问什么 能问啥 可以查什么 可以做什么 你是谁 怎么用 帮助 有什么功能 使用说明
    help what_can_you_do what_can_you_answer what_can_i_ask who_are_you

  # Asking.
  what:
    "": 哪 哪个 哪一 哪一个 什么 啥 啥子 何 边个 哪边 哪头 哪方 边 边间 which what what's
    several: 边几 哪些 哪几 哪几个 那些是
  who: 谁 哪位 who whom
  howmany: 多少 几 几多 好多 多少个 多大 多高 how_many how_much how_high
  when:
    "": 什么时候 啥时候 何时 什么时间 哪天 哪一天 几号 多会 几时 when
    year: 哪年 哪一年 哪个年份 哪一届 哪届 那一年是 几几年 何年 什么年份 which_year what_year
    month: 哪个月 哪月 几月 几月份 哪些月份 哪个月份 which_month
  whens: 哪几年 哪些年 哪些年份 哪几个年份 which_years what_years
  time: {year: 年份 年度 年头 year years, month: 月份 month months}
  yesno: 没得 没有啊 唔 系咪 吗 嘛 么 不 没 是不是 是否 对吗 对不对 对吧 是吗 是吧 有没有 有无 是真的吗 属实 是否属实 算不算 说法 了没 了没有 whether is_it_true
  reach: 够不够 够得上 够得着 够 能上 能不能上 过没过 过了没 上得了 到没到 能过 enough_for
  fragment: 咧 嘞 勒 呐 哩 喃 呢 咧呢 捏 那 what_about how_about and_for and_in same_for
  count: 数量 个数 数目 总数 数 总量 总个数 多少种 number_of number count
  names: 名字 名称 叫什么 叫啥 names name
  details: 信息 详细信息 所有信息 全部信息 详情 明细 基本信息 相关信息 具体信息 其它信息 其他信息 详细情况 所有字段 details everything
  unit:
    "": 个 位 家 名 条 种 项 座 部 本 只 件 次 场 款 支 台 辆 篇 首 张 间 门 类 份 批 段 处 批次
    人: 人 人数 人次 总人数 个人 名学生 学生数 学生人数 万人 people persons students
    年: 年 个年头
    所: 所
    分: 分 分儿 point points marks
    元: 元 块 块钱 yuan
    岁: 岁 周岁
    天: 天
    万: 万 亿

  # Comparing with a number, a date or another row.
  cmp:
    ">": 大于 超过 高于 多于 超出 突破 破 过 过了 超 高过 多过 大过 不止 逾 晚于 迟于 长于 超越 反超 跨过 迈过 > more_than greater_than over above exceed exceeds exceeded exceeding surpass surpassed pass passed top_the higher_than
    ">=": 不少于 不低于 不小于 大于等于 大于或等于 至少 起码 达到 满 不早于 >= ≥ at_least reach reached hit no_less_than
    "<": 小于 低于 少于 不足 不到 不满 未满 不及 不如 跌破 早于 短于 没到 没过 未达到 没达到 < less_than fewer_than under below lower_than
    "<=": 不超过 不多于 不高于 不大于 小于等于 小于或等于 至多 顶多 没超过 未超过 没有超过 不晚于 <= ≤ at_most no_more_than
    "=": 等于 正好 恰好 刚好 = equal_to equals
    "!=": 不等于 != <> ≠
  bound:
    ">": 之后 以后 后 往后 after
    ">=": 以上 及以上 或以上 及其以上 往上 以来 起 至今 到现在 到今天 迄今 及之后 及其之后 及以后 及其以后 或之后 or_more and_above onwards onward
    "<": 之前 以前
    "<=": 以下 及以下 或以下 及其以下 以内 及之前 及其之前 及以前 及其以前 或之前 为止 or_less and_below
  since: 从 自 自从 打从 介于 since from between
  until: 截至 截止 截止到 直到 until up_to
  before: before prior_to
  to: to 到 至 - — – ~ -- —— 一直到 through
  outside: 以外 之外 除外 外
  inclusive: 含 含当年 包含在内 inclusive
  same: 一样多 一样高 一样大 相同 一样 持平 一致 相等 完全相同 完全一样 一模一样 same_as equal
  empty: 为空 是空的 空白 空值 缺失 没有填 未知 null empty missing blank
  contains: 带有 带 含 含有 包含 contains containing

  # One figure against another.
  than: 离 距 距离 比 较 相比 比起 相较 相较于 相比于 较之 与之相比 相对 相对于 对比于 than compared_to compared_with relative_to
  compare: 对比 比较 比一比 比比 对照 vs versus compare comparison
  more:
    1: 多 高 大 长 贵 晚 久 远 重 更多 更高 更大 高出 多出 多些 高些 多一些 more higher larger bigger greater
    -1: 少 低 小 短 便宜 早 近 更少 更低 更小 低出 少些 fewer less lower smaller
  change:
    1: 增长 增加 上涨 上升 提高 提升 涨 增 升 净增 新增 增多 变多 增量 增长量 增加量 多招 多录 回升 走高 正增长 涨分 increase increased increases grow grew grown rise rose risen gain go_up went_up
    -1: 减少 下降 降低 下跌 下滑 降 跌 减 变少 回落 负增长 缩水 少招 掉 走低 降分 decrease decreased decline declined drop dropped fall fell fallen go_down went_down
    0: 变化 变动 增减 涨跌 升降 变 波动 变化量 change changed
  rate:
    1: 增幅 涨幅 增长率 增速 增长幅度 增长速度 增长比例 上涨幅度 growth growth_rate
    -1: 降幅 跌幅 减幅 下降率 下降幅度
    0: 变化率 幅度 涨跌幅 变动率 变化幅度 percentage_change percent_change
  percent: 百分之多少 百分之几 百分比 百分数 几成 多少成 百分之好多 % percent percentage per_cent
  points: 百分点 个百分点 个点 percentage_points percentage_point
  yearly: 同比 环比 year-on-year year_on_year year-over-year year_over_year yoy
  annual: 年均 年平均 平均每年 每年平均 平均一年 年化 per_year annual annually a_year
  compound: 复合 cagr compound
  gap: 差 相差 差距 差值 差额 之差 差别 差异 分差 线差 差了 difference gap differ
  times: 倍 倍数 比值 之比 翻了 times ratio multiple
  of: 占 占到 占了 占据 所占 account_for accounted_for accounts_for make_up
  share: 所占比例 所占比重 占比 比例 比重 份额 比率 share proportion fraction
  operator: {+: 之和 相加 加上后 的和, "-": 减去 扣除 minus, "*": 乘以 乘 之积, /: 除以 divided_by}

  # Extremes, order and totals.
  most:
    1: 最多 最高 最大 最长 最好 最快 最猛 最强 最远 最重 最久 最厉害 最狠 最凶 最明显 最受欢迎 居首 峰值 顶峰 高峰 最高峰 最高点 最高纪录 最高记录 纪录 新高 most highest largest biggest greatest peak peaked record fastest longest
    -1: 最少 最低 最小 最短 最差 最慢 最轻 垫底 最低点 低谷 谷底 新低 least lowest smallest fewest shortest
  agg:
    avg: avg 平均 平均值 均值 平均数 平均水平 平均线 average mean on_average
    sum: 总和 合计 总计 累计 加起来 加在一起 加一起 加一块 加总 求和 总额 共计 合起来 合在一起 sum combined cumulative altogether together
    max: 最大值 最高值 maximum max
    min: 最小值 最低值 minimum min
  total: 一共 总共 共 总 共有 总的 拢共 一起算 total in_total in_all
  each: 不同 每 各 每个 各个 每一 每一个 每种 各种 每家 每位 每所 逐 each every per
  respectively: 各自 分别 依次 各是 各有 各为 respectively
  by: 按 按照 根据 依据 依照 by
  grouped: 分一下 分组 分类 分个类 分开 归类 划分开 broken_down breakdown
  years: 历年 历年来 历史上 史上 有史以来 历届 这些年 这些年来 多年来 所有年份 全部年份 趋势 走势 变化趋势 发展趋势 历史 历史以来 ever trend over_time over_the_years all_years in_history historically all_time on_record
  eachyear: 每年 各年 逐年 每一年 年年 分年度 各年度 各年份 每个年份 分年 each_year every_year yearly year_by_year
  latest: 现在 目前 最新 当前 如今 现今 眼下 当下 现行 现阶段 最近 最近一年 最近一次 最新一年 近期 now currently current latest most_recent nowadays today
  sort: 按高低排 按大小排 按多少排 排序 排列 排一下 排个序 排下 排排 排一排 排 顺序 次序 排行 排行榜 排序一下 sort sorted order ordered
  direction:
    1: 从高到低 由高到低 从大到小 由大到小 从多到少 由多到少 从高往低 从多往少 从晚到早 由晚到早 从长到短 从新到旧 从近到远 高到低 大到小 多到少 降序 倒序 逆序 递减 descending highest_first high_to_low
    -1: 从低到高 由低到高 从小到大 由小到大 从少到多 由少到多 从低往高 从早到晚 由早到晚 从短到长 从旧到新 低到高 小到大 少到多 升序 正序 递增 先后 ascending lowest_first low_to_high
  lead: {1: 前 头 靠前 最前 最靠前 top, -1: 倒数 末 末尾 最后 靠后 最靠后 bottom last}
  ordinal: 第 no.
  rank: 排名 名次 排位 排在 位列 位居 名列 rank ranks ranked ranking
  first:
    -1: 首次 第一次 头一回 头一次 第一回 首度 开始 第一年 首届 first start started begin began
  earliest:
    -1: 最早 最先 最初 率先 首个 首批 第一批 earliest
    1: 最晚 最迟 最后一次 上一次 last_time
  streak: 最长的一段 连续 连 持续 consecutive in_a_row

  # Denying, and editing the last question.
  not: 不是 非 不为 不在 不属于 并非 不算是 not isn't aren't non
  none: 没有 未 无 尚未 从未 从没 还没 还没有 不曾 从来没有 没有过 without no never
  drop:
    rows: >
      去掉 除去 去除 排除 剔除 删掉 删除 除了 除 除开 刨去 刨掉 抛开 不要 不用 不看 不算 不含 不包括 不包含 不考虑 不统计 别考虑 不列 别给我看 别看 别算
      except excluding exclude remove drop_the other_than apart_from besides
    condition: 不需要 不想知道 不想看 不关心 不限制 不要限制 不再限制 不要求 不再要求 不限 不用管 不管 取消 免了 不要看 不用告诉我
  only: 只 仅 只要 只看 只算 只有 仅仅 光 单 单看 限 限于 仅限 只限 只留 只保留 保留 只统计 只考虑 针对 面向 only just_the
  also:
    "": 也 都要 还要 还想 also too as_well
    adding: 一起 一并 连同 加上 再加 加个 再加上 添加 补上 带上 附上 add include
  instead: 换成 改成 换 改为 换为 改 换到 改到 变成 替换成 替换为 调成 调到 改看 门槛 instead change_to switch_to
  else: 还有 其他 其它 其余 别的 剩下 剩余 另外的 other others else
  all: 所有 全部 全体 一切 全 all
  ref:
    one: 它 他 她 这 这个 那个 该 此 这位 那位 这家 那家 这所 那所 这里 那里 那儿 那边 当地 本 同 同一 同一个 同样 上述 以上这 刚才那 it its this that he she his her same
    many: 它们 他们 她们 这些 那些 这几 那几 这几个 那几个 两边 两地 两者 二者 俩 这俩 他俩 它俩 符合条件 满足条件 满足上述条件 这类 这样的 上面 前面 they them their these those both
    among: 当中 之中 其中 里面 这里面 那里面 里头 这里头 里边 这里边 这其中 这当中 among of_them of_these of_those
    time: >
      那年 那一年 这一年 这年 当年 该年 同年 同一年 当时 那会儿 那前儿 那阵儿 那会 那时候 那届 这届 那一届 这一届 同期 同一时期 这几年 那几年 这段时间 那段时间 这期间 此期间 该年度 当年度 同时期 同一时间段
      that_year the_same_year same_year this_period that_period same_period those_years these_years back_then
  pick: {1: 前者 the_former, -1: 后者 the_latter}
  shift:
    -1: 上一年 前一年 上年 头一年 上一届 上届 前一届 上一年度 上年度 前一年度 previous_year prior_year year_before preceding_year year_earlier
    1: 下一年 后一年 第二年 次年 隔年 来年 转年 下一届 下届 翌年 下一年度 following_year year_after the_next_year year_later

# A phrase that says several things at once, spelt out in words from above or from the thesaurus.
paraphrases:
  哪里: 哪 地点
  哪儿: 哪 地点
  在哪: 哪 地点
  在哪里: 哪 地点
  在哪儿: 哪 地点
  什么地方: 哪 地点
  啥地方: 哪 地点
  何地: 哪 地点
  where: 哪 地点
  多少钱: 多少 价格
  几块钱: 多少 价格
  最贵: 价格 最高
  最便宜: 价格 最低
  最年轻: 年龄 最小
  最年长: 年龄 最大
  最老: 年龄 最大
  最矮: 高度 最低
  最畅销: 销量 最高
  卖得最好: 销量 最高
  多久: 多少 时长
  多长时间: 多少 时长
  多远: 多少 距离
  多重: 多少 重量
  多长: 多少 长度
  哪国: 哪 国家
  哪国人: 哪 国家
  所以上: 所 以上
  所以下: 所 以下
  同城: 这个 城市
  该区: 这个 地点
  我省: 这个 省
  本省: 这个 省
  我们省: 这个 省
  咱们省: 这个 省
  咱省: 这个 省
  十二五: 2011 到 2015
  十三五: 2016 到 2020
  十四五: 2021 到 2025
  连降: 连续 下降
  连涨: 连续 上涨
  分离: 分 离
  省均: 平均 每 省
  各国: 各 国家
  分省: 各 省
  分省份: 各 省
  分地区: 各 地区
  具体数值: 多少
  具体数字: 多少
  具体数据: 多少
  具体的数: 多少
  均价: 平均 价格
  总价: 总 价格
  哪些人: 谁
  什么人: 谁
  排在: 排名
  各类: 各 类型
  每类: 每 类型
  哪类: 哪 类型
  哪一类: 哪 类型
  cheapest: 价格 最低
  most_expensive: 价格 最高
  youngest: 年龄 最小
  oldest: 年龄 最大
  second: 第 2
  third: 第 3
  次高: 第 2 最高
  次之: 第 2

# Calendar words, as [unit, how many from now].
calendar:
  year: {0: 今年 本年 本年度 this_year, -1: 去年 旧年 last_year, -2: 前年, -3: 大前年, 1: 明年 next_year, 2: 后年}
  quarter: {0: 本季度 这个季度 这季度 this_quarter, -1: 上个季度 上季度 上一季度 上一个季度 last_quarter}
  month: {0: 本月 这个月 当月 this_month, -1: 上个月 上月 last_month, 1: 下个月 下月 next_month}
  week: {0: 本周 这周 这个星期 this_week, -1: 上周 上个星期 上星期 last_week}
  day: {0: 今天 今日, -1: 昨天 昨日 yesterday, -2: 前天}

replies:
  "yes": 是 对 对了 嗯 嗯嗯 好 好的 行 可以 没错 就是 确认 yes y yeah yep ok okay right correct sure
  "no": 不 不是 不对 否 不用 不要 算了 no n nope
