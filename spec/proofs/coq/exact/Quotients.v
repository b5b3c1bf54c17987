(* src/exact/quotients.cpp: each step has the contract's value, and is rounded correctly. *)
From Coq Require Import Reals ZArith Bool Lra Lia Psatz.
From Flocq Require Import Core.
From Truevec Require Import Contract Values Claims Ending Kinds ExactNumbers Surds NearestSearch.
Open Scope R_scope.

Section Quotients.
Context {numbers : exact_numbers}.

Record quotient := Ratio { kind_in : value; top_of : surd; bottom_of : surd }.

(* A comparison of two addresses. *)
Variable same : surd -> surd -> bool.
(* It may change a NaN, so that the theorems show each NaN to pass through it. *)
Variable canonical : value -> value.
Variable guess : surd -> surd -> value.

Definition lifted (a : value) : quotient :=
  let kind := kind_of_number a in
  Ratio kind (if is_ordinary kind then surd_of (number_of a) else zero) One.

Definition sum_of (a : quotient) (top bottom : surd) : option quotient :=
  let signed top bottom := s <- sign top ;; Some (Ratio (whole s) top bottom) in
  if same (bottom_of a) bottom then top <- sum (top_of a, top) ;; signed top bottom else
  one <- product (top_of a, bottom) ;; other <- product (top, bottom_of a) ;;
  top <- sum (one, other) ;; bottom <- product (bottom_of a, bottom) ;; signed top bottom.

Definition times_sign (x : surd) (sign : value) : option surd :=
  if v_less sign (whole 0) then negated x else Some x.

(* It also takes and returns the number of roots so far. *)
Definition result_of (roots : Z) (op : operator) (a b : quotient) : option (Z * quotient) :=
  let kind := kind_of_step op (kind_in a) (kind_in b) in
  let ratio top bottom := Some (roots, Ratio kind top bottom) in
  if negb (is_ordinary kind) && negb (may_cancel op (kind_in a) (kind_in b))
  then ratio zero One else
  match op with
  | OAdd => q <- sum_of a (top_of b) (bottom_of b) ;; Some (roots, q)
  | OSubtract | OSlack =>
      top <- negated (top_of b) ;; q <- sum_of a top (bottom_of b) ;; Some (roots, q)
  | ONegate | OAbs =>
      top <- times_sign (top_of a) (round_to Binary64 (v_mul kind (kind_in a))) ;;
      ratio top (bottom_of a)
  | OMultiply =>
      top <- product (top_of a, top_of b) ;; bottom <- product (bottom_of a, bottom_of b) ;;
      ratio top bottom
  | ODivide =>
      top <- product (top_of a, bottom_of b) ;; top <- times_sign top (kind_in b) ;;
      bottom <- product (bottom_of a, top_of b) ;; bottom <- times_sign bottom (kind_in b) ;;
      ratio top bottom
  | ORoot =>
      square <- product (top_of a, bottom_of a) ;;
      Some ((roots + 1)%Z, Ratio kind (root (roots + 1) square) (bottom_of a))
  | OOneIfZero => if v_equal (kind_in a) (whole 0) then ratio One One else Some (roots, a)
  end.

Definition rounded (F : format) (x : quotient) : option value :=
  if negb (is_ordinary (kind_in x)) then Some (canonical (narrowed F (kind_in x))) else
  let is_negative := v_less (kind_in x) (whole 0) in
  minus_size <- (if is_negative then Some (top_of x) else negated (top_of x)) ;;
  size <- search_nearest F (fun midpoint =>
    scaled <- product (surd_of midpoint, bottom_of x) ;; excess <- sum (minus_size, scaled) ;;
    s <- sign excess ;; Some (- s ?= 0)%Z) (guess (top_of x) (bottom_of x)) ;;
  Some (if is_negative then v_neg size else size).

Hypothesis same_is_equal : forall x y, same x y = true -> x = y.
Hypothesis canonical_keeps : forall a, a <> NaN -> canonical a = a.
Hypothesis guess_unsigned : forall top bottom, is_unsigned (guess top bottom).

Section Meaning.
Variables (radicand : Z -> R) (n : Z).
Notation denotes := (denotes radicand n).

Definition is_ratio (top bottom : surd) (x : R) : Prop :=
  exists d, 0 < d /\ denotes top (x * d) /\ denotes bottom d.

Definition stands_for (q : quotient) (a : value) : Prop :=
  is_consistent a /\ kind_in q = kind_of a /\ is_ratio (top_of q) (bottom_of q) (real_of a).

Lemma whole_ratio top x : denotes top x -> is_ratio top One x.
Proof.
  intros D. exists 1. rewrite Rmult_1_r. repeat split; [lra | easy |].
  apply one_right. apply denotes_roots in D. lia.
Qed.

Lemma special_right a : (0 <= n)%Z -> is_consistent a -> is_special a = true ->
  stands_for (Ratio (kind_of a) zero One) a.
Proof.
  intros N C Special. repeat split; [easy |]. apply whole_ratio.
  replace (real_of a) with 0; [now apply zero_right |].
  destruct a; try easy. revert Special. cbn. now case Req_bool_spec.
Qed.

Lemma lifted_right a : (0 <= n)%Z -> is_in Binary64 a -> stands_for (lifted a) a.
Proof.
  intros N Double. pose proof (in_format_consistent _ _ Double). unfold lifted.
  rewrite kind_of_number_right, ordinary_kind by easy.
  destruct (is_special a) eqn:Special; [now apply special_right |]. destruct a; try easy.
  repeat split; [easy |]. now apply whole_ratio, surd_of_right, double_worth.
Qed.

Lemma sign_of_scaled x d : 0 < d -> sign_of_real (x * d) = sign_of_real x.
Proof. intros D. unfold sign_of_real. now rewrite <- (Rcompare_mult_r _ x 0 D), Rmult_0_l. Qed.

Lemma sum_of_right a top bottom x y s : is_ratio (top_of a) (bottom_of a) x ->
  is_ratio top bottom y -> x + y <> 0 \/ s = false ->
  ends_with (sum_of a top bottom) (fun q => stands_for q (signed (x + y) s)).
Proof.
  intros (c & C & TopA & BottomA) (d & D & Top & Bottom) Sign.
  assert (Last : forall t b u e, denotes t u -> denotes b e -> 0 < e -> u = (x + y) * e ->
    ends_with (k <- sign t ;; Some (Ratio (whole k) t b))
              (fun q => stands_for q (signed (x + y) s))).
  { intros t b u e T B E ->. call sign_right. subst. split; [apply signed_consistent |].
    rewrite kind_of_signed, sign_of_scaled by easy. split; [easy | now exists e]. }
  unfold sum_of. destruct (same _ _) eqn:Same.
  - apply same_is_equal in Same. subst bottom.
    destruct (denotes_one_value _ _ _ _ Bottom _ BottomA).
    call sum_right. eapply Last; try eassumption. ring.
  - do 2 call product_right. call sum_right. call product_right.
    eapply Last; try eassumption; [nra | ring].
Qed.

Lemma times_sign_right x u y s : denotes x u -> y <> 0 ->
  ends_with (times_sign x (kind_of (Finite y s))) (fun z => denotes z (u * unit_of s)).
Proof.
  intros X N. unfold times_sign. rewrite kind_is_negative by easy. destruct s; cbn [unit_of].
  - replace (u * -1) with (- u) by ring. now apply negated_right.
  - now rewrite Rmult_1_r.
Qed.

Lemma negated_ratio top bottom y : is_ratio top bottom y ->
  ends_with (negated top) (fun z => is_ratio z bottom (- y)).
Proof.
  intros (d & D & Top & Bottom). apply (ends_weaken _ _ _ (negated_right _ _ _ _ Top)).
  intros z Z. exists d. now rewrite <- Ropp_mult_distr_l.
Qed.

End Meaning.

Lemma stands_for_extended radicand other n m q a : stands_for radicand n q a -> (n <= m)%Z ->
  (forall k, (k <= n)%Z -> other k = radicand k) -> stands_for other m q a.
Proof.
  intros (C & K & d & D & Top & Bottom) More Same. repeat split; try easy. exists d.
  repeat split; [easy | ..]; eapply denotes_extended; eassumption.
Qed.

(* The steps that need the digits. *)
Definition needs_digits (op : operator) (a b : value) : Prop :=
  match op, a, b with
  | (OAdd | OSubtract | OSlack), Finite x _, Finite y _ => x <> 0 \/ y <> 0
  | (OMultiply | ODivide), Finite x _, Finite y _ => x <> 0 /\ y <> 0
  | (ONegate | OAbs), Finite x _, _ => x <> 0
  | ORoot, Finite x _, _ => 0 < x
  | OOneIfZero, Finite _ _, _ => True
  | _, _, _ => False
  end.

Lemma cancelling_needs_digits op a b :
  may_cancel op (kind_of a) (kind_of b) = true -> needs_digits op a b.
Proof.
  unfold may_cancel. rewrite ordinary_kind. intros [Ordinary Equal]%andb_prop.
  revert Ordinary Equal. destruct (kind_cases a); try easy; [cbn; now compare_reals | intros _].
  destruct op; try easy; destruct (kind_cases b); cbn; easy || auto.
Qed.

Lemma ordinary_sum a b : is_special (v_add a b) = false -> needs_digits OAdd a b.
Proof.
  destruct a as [| [] | x s], b as [| [] | y t]; try discriminate. cbn.
  case Req_bool_spec; [discriminate | lra].
Qed.

Lemma ordinary_needs_digits op a b : is_special (exact_step op a b) = false -> needs_digits op a b.
Proof.
  assert (Difference : is_special (v_sub a b) = false -> needs_digits OSubtract a b).
  { intros Sum%ordinary_sum. destruct a, b; try exact Sum. cbn in *. lra. }
  destruct op; cbn [exact_step]; [apply ordinary_sum | exact Difference | ..].
  { unfold v_slack. case v_equal; [cbn; now compare_reals | exact Difference]. }
  all: clear Difference.
  3, 4: destruct (kind_cases b).
  all: destruct (kind_cases a) as [| [] | |]; try discriminate; try (now repeat split);
    cbn; compare_reals; try discriminate; cbn; unfold Rdiv; rewrite ?Rabs_R0, ?sqrt_0;
    compare_reals; try discriminate.
  case Rlt_bool_spec; [discriminate | lra].
Qed.

Lemma finite_slack x s y t : x <> 0 \/ y <> 0 -> is_consistent (Finite x s) ->
  is_consistent (Finite y t) -> v_slack (Finite x s) (Finite y t) = signed (x + - y) (s && negb t).
Proof.
  intros N A B. unfold v_slack. cbn [v_equal]. case Req_bool_spec; [intros <- | easy].
  unfold signed. rewrite Rplus_opp_r, Rcompare_Eq by easy. destruct s, t; cbn in *; easy || lra.
Qed.

Lemma no_minus_zero x s y t : x <> 0 \/ y <> 0 -> is_consistent (Finite x s) ->
  is_consistent (Finite y t) -> x + y <> 0 \/ s && t = false.
Proof. destruct s, t; cbn; auto. left. lra. Qed.

Lemma size_with_sign x s : is_consistent (Finite x s) -> Rabs x = x * unit_of s.
Proof. destruct s; cbn; intros; [rewrite Rabs_left1 | rewrite Rabs_pos_eq]; lra. Qed.

(* The earlier roots keep their radicands. *)
Definition extends (radicand : Z -> R) (n : Z) (result : value) '(m, q) : Prop :=
  exists other, (n <= m)%Z /\ (forall k, (k <= n)%Z -> other k = radicand k) /\
                stands_for other m q result.

Lemma no_new_root radicand n q a : stands_for radicand n q a -> extends radicand n a (n, q).
Proof. exists radicand. auto using Z.le_refl. Qed.

Lemma new_root radicand n square bottom x d s : 0 < x -> 0 < d ->
  is_consistent (Finite (sqrt x) s) ->
  denotes radicand n square (x * d * d) -> denotes radicand n bottom d ->
  extends radicand n (Finite (sqrt x) s)
    ((n + 1)%Z, Ratio (kind_of (Finite (sqrt x) s)) (root (n + 1) square) bottom).
Proof.
  intros X D C Square Bottom. set (other k := if (k <=? n)%Z then radicand k else x * d * d).
  assert (Same : forall k, (k <= n)%Z -> other k = radicand k)
    by (intros k Early%Z.leb_le; unfold other; now rewrite Early).
  assert (New : other (n + 1)%Z = x * d * d) by (unfold other; case Z.leb_spec; [lia | easy]).
  exists other. repeat split; try easy; [lia |]. exists d. repeat split; [easy | |].
  - eapply denotes_equal; [apply root_right |]; rewrite New.
    + eapply denotes_extended; eauto. lia.
    + now repeat apply Rmult_lt_0_compat.
    + rewrite Rmult_assoc, sqrt_mult_alt, sqrt_square; cbn; lra.
  - eapply denotes_extended; eauto. lia.
Qed.

Theorem result_of_right radicand n op p q a b :
  stands_for radicand n p a -> stands_for radicand n q b ->
  ends_with (result_of n op p q) (extends radicand n (exact_step op a b)).
Proof.
  intros P Q. pose proof P as (A & KindA & RatioA). destruct Q as (B & KindB & RatioB).
  pose proof RatioA as (c & C & TopA & BottomA). pose proof RatioB as (d & D & TopB & BottomB).
  pose proof (step_consistent op _ _ A B) as Consistent.
  pose proof (kind_of_step_right op _ _ A B) as Kind. pose proof (denotes_roots _ _ _ _ TopA).
  unfold result_of. rewrite KindA, KindB. destruct (_ && _) eqn:Early.
  { apply andb_prop in Early as [Special Apart%negb_true_iff]. rewrite (Kind Apart) in *.
    rewrite ordinary_kind, negb_involutive in Special.
    apply no_new_root, special_right; easy || lia. }
  assert (Needs : needs_digits op a b).
  { destruct (may_cancel _ _ _) eqn:Cancels; [now apply cancelling_needs_digits |].
    apply ordinary_needs_digits.
    now rewrite Kind, ordinary_kind, negb_involutive, andb_true_r in Early. }
  clear Early. destruct a as [| | x s]; try now destruct op.
  destruct op; try rewrite Kind by apply andb_false_r; clear Kind; cbn [exact_step real_of] in *.
  1-3, 6-7: destruct b as [| | y t]; try easy.
  all: cbn [needs_digits real_of] in *.
  3: rewrite finite_slack by easy.
  2-3: apply (ends_bind _ _ _ _ (negated_ratio _ _ _ _ _ RatioB)); intros top Negated.
  1-3: eapply ends_bind; [| intros z Z; apply no_new_root; exact Z];
    apply sum_of_right; try assumption.
  - now apply no_minus_zero.
  - apply no_minus_zero; [lra | easy | apply (neg_consistent _ B)].
  - apply no_minus_zero; [lra | easy | apply (neg_consistent _ B)].
  - do 2 call product_right. apply no_new_root. repeat split; [easy |]. exists (c * d).
    repeat split; [nra | eapply denotes_equal; [eassumption | cbn; ring] | easy].
  - destruct Needs as [X Y]. cbn [v_div] in *. rewrite Req_bool_false in * by easy.
    do 2 (call product_right; call times_sign_right).
    apply no_new_root. repeat split; [easy |]. exists (c * (y * d) * unit_of t).
    repeat split; [| eapply denotes_equal; [eassumption | cbn; now field] | easy].
    replace (_ * _) with (c * d * Rabs y) by (rewrite (size_with_sign _ _ B); ring).
    repeat apply Rmult_lt_0_compat; auto using Rabs_pos_lt.
  - rewrite mul_kinds, round_kind. cbn [v_neg v_mul].
    assert (- x * x <> 0) by (clear - Needs; nra). call times_sign_right.
    apply no_new_root. repeat split; [easy |]. exists c.
    repeat split; [easy | eapply denotes_equal; [eassumption | destruct s; cbn; ring] | easy].
  - rewrite mul_kinds, round_kind. cbn [v_abs v_mul]. pose proof (Rabs_pos_lt _ Needs) as Size.
    assert (Rabs x * x <> 0) by (clear - Needs Size; nra). call times_sign_right.
    apply no_new_root. repeat split; [easy |]. exists c. repeat split; [easy | | easy].
    eapply denotes_equal; [eassumption |]. rewrite xorb_false_l, (size_with_sign _ _ A). cbn. ring.
  - cbn [v_sqrt] in *. rewrite Rlt_bool_false in * by lra. call product_right.
    now apply new_root with c.
  - rewrite kind_is_zero. unfold v_one_if_zero in *.
    destruct (v_equal _ _); apply no_new_root; [| easy].
    repeat split; [easy |]. apply whole_ratio, one_right. lia.
Qed.

Lemma narrowed_kind F a : narrowed F (kind_of a) = kind_of a.
Proof. destruct F; [apply round_kind | easy]. Qed.

Lemma round_negated F a : round_to F (v_neg a) = v_neg (round_to F a).
Proof. destruct a; try easy. cbn. rewrite nearest_opp, Rabs_Ropp. now case Rlt_bool. Qed.

Theorem rounded_right radicand n F q a : stands_for radicand n q a ->
  rounded F q = Some (canonical (round_to F a)).
Proof.
  intros (A & Kind & d & D & Top & Bottom). unfold rounded.
  rewrite Kind, ordinary_kind, negb_involutive, narrowed_kind. destruct (is_special a) eqn:Special.
  { unfold kind_of. now rewrite round_special, Special. }
  destruct a as [| | x s]; try easy. revert Special. cbn [is_special real_of] in *.
  case Req_bool_spec; [easy | intros N _]. rewrite kind_is_negative by easy.
  rewrite canonical_keeps by (cbn; now case Rlt_bool). apply ends_equal.
  apply ends_bind with (fun z => denotes radicand n z (- (Rabs x * d))).
  { rewrite (size_with_sign _ _ A). destruct s; cbn [unit_of].
    - apply (denotes_equal _ _ _ _ _ Top). ring.
    - rewrite Rmult_1_r. now apply negated_right. }
  intros minus_size MinusSize.
  rewrite (search_nearest_right F _ (Rabs x)); auto using Rabs_pos.
  - cbn [bind ends_with]. rewrite (size_with_sign _ _ A). destruct s; rewrite <- ?round_negated;
      do 2 f_equal; cbn; f_equal; ring.
  - intros midpoint bits _. generalize (Midpoints.midpoint_above F bits). intros m Worth.
    pose proof (denotes_roots _ _ _ _ Top).
    apply (surd_of_right radicand n) in Worth; [| lia].
    call product_right. call sum_right. call sign_right. subst. cbn [ends_with].
    clear - D. destruct (sign_cases (- (Rabs x * d) + m * d));
      [apply Rcompare_Gt | apply Rcompare_Eq | apply Rcompare_Lt]; nra.
Qed.

End Quotients.
