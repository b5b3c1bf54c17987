(* The arithmetic of Expansions.v on doubles, and when the residual of a step is exact. *)
From Coq Require Import Reals ZArith List Bool Lra Lia.
From Flocq Require Import Core.
From Truevec Require Import BitRanges Near Residuals Contract Values Machine Expansions.
Import ListNotations.
Open Scope R_scope.

#[export] Instance doubles : arithmetic value := {|
  constant := v_const; not_known := NaN;
  plus a b := round_to Binary64 (v_add a b); minus a b := round_to Binary64 (v_sub a b);
  times a b := round_to Binary64 (v_mul a b); over a b := round_to Binary64 (v_div a b);
  negated := v_neg; size := v_abs; root a := round_to Binary64 (v_sqrt a);
  select_less := v_select_less |}.

#[export] Instance one_lane : branching value (fun A => A) :=
  {| give _ a := a; bind _ _ a next := next a; any_less := v_less |}.

Lemma whole_constant n : constant n 0 = whole n.
Proof. unfold whole. cbn. unfold v_const. f_equal; [cbn; ring | now destruct n]. Qed.

Lemma zero_is : zero = Finite 0 false.
Proof. apply whole_constant. Qed.

Lemma one_is : one = Finite 1 false.
Proof. apply whole_constant. Qed.

Lemma least_is : least = Finite (pow2 (-1022)) false.
Proof. unfold least. cbn [constant doubles]. unfold v_const. now rewrite Rmult_1_l. Qed.

Lemma rnd_is_double x : is_double (rnd x).
Proof. apply generic_format_round; auto with typeclass_instances. Qed.

Lemma rnd_of_double x : is_double x -> rnd x = x.
Proof. apply round_generic, valid_rnd_N. Qed.

Lemma rnd_monotone x y : x <= y -> rnd x <= rnd y.
Proof. apply (nearest_le Binary64). Qed.

Lemma rnd_is_nearest x y : is_double y -> Rabs (rnd x - x) <= Rabs (y - x).
Proof. apply round_N_pt; auto with typeclass_instances. Qed.

Lemma rnd_at_most_twice x : 0 <= x -> 0 <= rnd x <= 2 * x.
Proof.
  intros H. pose proof (rnd_is_nearest x 0 (generic_format_0 _ _)) as N.
  rewrite (Rabs_left1 (0 - x)) in N by lra. apply Rabs_le_inv in N. lra.
Qed.

Lemma pow2_is_double k : (-1074 <= k)%Z -> is_double (pow2 k).
Proof. apply generic_format_FLT_bpow, double_precision. Qed.

Lemma rnd_below k x : (-1074 <= k)%Z -> Rabs x <= pow2 k -> Rabs (rnd x) <= pow2 k.
Proof. intros H%pow2_is_double. apply abs_round_le_generic; auto with typeclass_instances. Qed.

(* `a` is the real number x, which is at most 2^k in size. *)
Definition sized (k : Z) (a : value) (x : R) : Prop :=
  is_finite_value a = true /\ real_of a = x /\ Rabs x <= pow2 k.

Lemma sized_weaken j k a x : sized j a x -> (j <= k)%Z -> sized k a x.
Proof. intros (F & E & B) H%(bpow_le radix2). repeat split; auto. lra. Qed.

Lemma round_sized k x s : (-1074 <= k <= 1023)%Z -> Rabs x <= pow2 k ->
  round_to Binary64 (Finite x s) = Finite (rnd x) s /\ Rabs (rnd x) <= pow2 k.
Proof.
  intros [L U%(bpow_le radix2)] B%rnd_below; [| easy]. rewrite round_to_double by lra. easy.
Qed.

Lemma plus_sized k a b x y : (0 <= k <= 1023)%Z -> sized (k - 1) a x -> sized (k - 1) b y ->
  sized k (a + b)%word (rnd (x + y)).
Proof.
  intros K (Fa & <- & A) (Fb & <- & B). destruct a as [| | x s], b as [| | y t]; try easy.
  cbn [plus doubles v_add real_of] in *. unfold signed. edestruct (round_sized k (x + y)) as [-> ?];
    [lia | | easy].
  replace k with (1 + (k - 1))%Z by ring. rewrite bpow_plus. change (pow2 1) with 2.
  pose proof (Rabs_triang x y). lra.
Qed.

Lemma minus_sized k a b x y : (0 <= k <= 1023)%Z -> sized (k - 1) a x -> sized (k - 1) b y ->
  sized k (a - b)%word (rnd (x - y)).
Proof.
  intros K A (Fb & <- & B). apply (plus_sized k a (v_neg b)); auto.
  destruct b; try easy. repeat split. now rewrite Rabs_Ropp.
Qed.

Lemma times_sized i j a b x y : sized i a x -> sized j b y -> (-1074 <= i + j <= 1023)%Z ->
  sized (i + j) (a * b)%word (rnd (x * y)) /\ sign_of (a * b)%word = xorb (sign_of a) (sign_of b).
Proof.
  intros (Fa & <- & A) (Fb & <- & B) K. destruct a as [| | x s], b as [| | y t]; try easy.
  cbn [times doubles v_mul real_of] in *.
  edestruct (round_sized (i + j) (x * y)) as [-> ?]; [lia | | easy].
  rewrite bpow_plus. now apply abs_mul_le.
Qed.

Ltac sized_sums :=
  repeat ((simple apply plus_sized || simple apply minus_sized); [lia | |]);
  (eapply sized_weaken; [eassumption | lia]).

Lemma halves_sized k a x : sized k a x -> (0 <= k <= 980)%Z ->
  let high := rnd (rnd (x * 134217729) + rnd (x - rnd (x * 134217729))) in
  sized (k + 30) (leading_half a) high /\ sized (k + 31) (a - leading_half a)%word (rnd (x - high)).
Proof.
  intros A K. assert (C : sized 28 (constant 134217729 0) 134217729).
  { rewrite whole_constant. repeat split. rewrite Rabs_pos_eq; cbn; lra. }
  destruct (times_sized _ _ _ _ _ _ A C) as [S _]; [lia |].
  unfold leading_half. cbv zeta. split; sized_sums.
Qed.

Section Words.
Variable low : Z.

(* A finite double with no bit below 2^low, and far from overflow. *)
Record is_word (a : value) : Prop := {
  word_sized : sized 999 a (real_of a);
  word_consistent : is_consistent a;
  word_is_double : is_double (real_of a);
  word_multiple : multiple low (real_of a) }.

Lemma word_of_sized k a x : sized k a x -> is_consistent a -> is_double x -> multiple low x ->
  Rabs x <= pow2 999 -> is_word a /\ real_of a = x.
Proof. now intros (F & <- & _). Qed.

Lemma multiple_sum x y : multiple low x -> multiple low y -> multiple low (x + y).
Proof. intros X Y. rewrite <- (Z.min_id low). now apply multiple_plus. Qed.

Lemma zero_word s : is_word (Finite 0 s).
Proof.
  repeat split; cbn [real_of]; [rewrite Rabs_R0; apply bpow_ge_0 | destruct s; cbn; lra | |].
  apply generic_format_0. exists 0%Z. ring.
Qed.

Lemma negated_word a : is_word a ->
  is_word (v_neg a) /\ real_of (v_neg a) = - real_of a /\ sign_of (v_neg a) = negb (sign_of a).
Proof.
  intros [(F & _ & B) C%neg_consistent D%generic_format_opp M%multiple_opp].
  destruct a; try easy. repeat split; auto. cbn [v_neg real_of]. now rewrite Rabs_Ropp.
Qed.

Lemma size_word a : is_word a -> is_word (size a) /\ real_of (size a) = Rabs (real_of a).
Proof.
  intros [(F & _ & B) _ D%generic_format_abs M]. destruct a; try easy.
  cbn [size doubles v_abs real_of] in *. repeat split; cbn [real_of]; auto.
  - now rewrite Rabs_Rabsolu.
  - apply Rabs_pos.
  - unfold Rabs. destruct Rcase_abs; auto using multiple_opp.
Qed.

Lemma plus_consistent a b : is_consistent (a + b)%word.
Proof. apply round_consistent, add_consistent. Qed.

Lemma plus_word a b : is_word a -> is_word b -> Rabs (real_of a + real_of b) <= pow2 999 ->
  is_word (a + b)%word /\ real_of (a + b)%word = rnd (real_of a + real_of b).
Proof.
  intros [A _ _ Ma] [B _ _ Mb] S. apply (word_of_sized 1000); [sized_sums | ..].
  apply plus_consistent. apply rnd_is_double. now apply multiple_round, multiple_sum.
  now apply rnd_below.
Qed.

Lemma sum_residual_word a b sum : is_word a -> is_word b -> is_word sum ->
  real_of sum = rnd (real_of a + real_of b) ->
  is_word (sum_residual a b sum) /\
  real_of (sum_residual a b sum) = real_of a + real_of b - real_of sum.
Proof.
  intros [A _ Da Ma] [B _ Db Mb] [S _ _ Ms] E. pose proof (two_sum _ _ _ Da Db E) as T.
  apply (word_of_sized 1010).
  - rewrite <- T. fold rnd. unfold sum_residual. cbv zeta. sized_sums.
  - apply plus_consistent.
  - rewrite <- T. apply rnd_is_double.
  - apply multiple_sum; auto using multiple_sum, multiple_opp.
  - rewrite Rabs_minus_sym, E. eapply Rle_trans. apply rnd_is_nearest, Da.
    replace (_ - _) with (- real_of b) by ring. rewrite Rabs_Ropp. apply B.
Qed.

Lemma word_is_large a : is_word a -> (-969 <= low)%Z ->
  real_of a = 0 \/ 4 * pow2 (-1022) <= Rabs (real_of a).
Proof.
  intros [_ _ _ [Zero | L]%multiple_zero_or_large] H; [now left | right].
  change 4 with (pow2 2). rewrite <- bpow_plus. apply Rle_trans with (2 := L), bpow_le. lia.
Qed.

End Words.

Lemma word_weaken low lower a : (lower <= low)%Z -> is_word low a -> is_word lower a.
Proof. intros H [? ? ? M%(multiple_weaken _ lower)]; easy. Qed.

Lemma word_parts {low a} : is_word low a -> a = Finite (real_of a) (sign_of a).
Proof. intros [[F _] _ _ _]. now apply finite_parts. Qed.

Lemma product_words la lb i j a b : is_word la a -> is_word lb b ->
  Rabs (real_of a) <= pow2 i -> Rabs (real_of b) <= pow2 j ->
  (0 <= i /\ 0 <= j /\ i + j <= 950 /\ -969 <= la + lb)%Z ->
  let product := (a * b)%word in let residual := product_residual a b product in
  (is_word (la + lb) product /\ real_of product = rnd (real_of a * real_of b)) /\
  (is_word (la + lb) residual /\
   real_of residual = real_of a * real_of b - rnd (real_of a * real_of b)) /\
  sign_of product = xorb (sign_of a) (sign_of b).
Proof.
  intros [[Fa _] Ca Da Ma] [[Fb _] Cb Db Mb] Ba Bb K.
  assert (A : sized i a (real_of a)) by easy. assert (B : sized j b (real_of b)) by easy.
  destruct (times_sized _ _ _ _ _ _ A B) as [P Sign]; [lia |].
  pose proof (multiple_mult _ _ _ _ Ma Mb) as M.
  assert (Small : Rabs (real_of a * real_of b) <= pow2 999).
  { apply Rle_trans with (1 := abs_mul_le _ _ _ _ Ba Bb).
    rewrite <- bpow_plus. apply bpow_le. lia. }
  split; [| split; [| easy]].
  - apply (word_of_sized _ _ _ _ P).
    now apply round_consistent, mul_consistent. apply rnd_is_double. now apply multiple_round.
    now apply rnd_below.
  - pose proof (dekker _ _ Da Db (multiple_weaken _ (-969) _ (proj2 (proj2 (proj2 K))) M)) as T.
    cbv zeta in T. fold rnd in T. apply (word_of_sized _ 1020).
    + destruct (halves_sized _ _ _ A) as [Ah Al]; [lia |].
      destruct (halves_sized _ _ _ B) as [Bh Bl]; [lia |].
      destruct (times_sized _ _ _ _ _ _ Ah Bh) as [? _]; [lia |].
      destruct (times_sized _ _ _ _ _ _ Ah Bl) as [? _]; [lia |].
      destruct (times_sized _ _ _ _ _ _ Al Bh) as [? _]; [lia |].
      destruct (times_sized _ _ _ _ _ _ Al Bl) as [? _]; [lia |].
      rewrite <- T. unfold product_residual. cbv zeta. sized_sums.
    + apply plus_consistent.
    + rewrite <- T. apply rnd_is_double.
    + now apply multiple_sum, multiple_opp, multiple_round.
    + rewrite Rabs_minus_sym. eapply Rle_trans. apply rnd_is_nearest, generic_format_0.
      now rewrite Rminus_0_l, Rabs_Ropp.
Qed.

(* An infinity or NaN. Sums and products hand that on. *)
Definition is_lost (a : value) : Prop := is_finite_value a = false.

Lemma plus_lost a b : is_lost a \/ is_lost b -> is_lost (a + b)%word.
Proof. now destruct a as [| [] |], b as [| [] |]; intros []. Qed.

Lemma times_lost a b : is_lost a \/ is_lost b -> is_lost (a * b)%word.
Proof. destruct a, b; intros []; try easy; cbn; now case Req_bool. Qed.
